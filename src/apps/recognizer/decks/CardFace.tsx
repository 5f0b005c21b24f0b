import { Index, type JSX } from 'solid-js';
import type { Card } from '../rules/deal.ts';
import type { Placed } from '../rules/layout-1.ts';
import './CardFace.css';

interface Props {
  card: Card;
  ref?: (face: HTMLDivElement) => void;
  /** Marks, which lie on the card but under its drawings. */
  children?: JSX.Element;
}

const transformOf = ({ x, y, radius, turn }: Placed): string =>
  `translate(${x} ${y})rotate(${turn})scale(${(radius / 50).toFixed(4)})`;

/** The one card renderer: board, help, results and print all draw with it. */
export function CardFace(props: Props): JSX.Element {
  return (
    <div class="card" ref={props.ref} aria-hidden="true">
      {props.children}
      <svg class="drawing" viewBox="-100 -100 200 200">
        <Index each={props.card}>
          {(placed) => (
            <g transform={transformOf(placed())}>
              <use href={`#s-${placed().id}`} />
            </g>
          )}
        </Index>
      </svg>
    </div>
  );
}
