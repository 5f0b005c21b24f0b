import { Index, Show, type JSX } from 'solid-js';
import type { Card } from '../rules/deal.ts';
import type { Spot } from '#decks/rules/outline.ts';
import './CardFace.css';
import { SymbolFace, type Faces } from '#decks/faces.tsx';

interface Props {
  card: Card;
  /** The deck's faces. Without them, the card is of built-in symbols. */
  faces?: Faces;
  /** The symbol that is pointed out. Its group gets the class `hinted`. */
  hint?: string;
  ref?: (face: HTMLDivElement) => void;
  /** Marks, which lie on the card but under its drawings. */
  children?: JSX.Element;
}

const transformOf = ({ x, y, radius, turn }: Spot): string =>
  `translate(${x} ${y})rotate(${turn})scale(${(radius / 50).toFixed(4)})`;

/** A word's colour comes from the random layout, so that it says nothing about the answer. */
export const tintAt = (card: Card, index: number): number =>
  index + Math.round(Math.abs(card[0]?.x ?? 0) * 100);

/** The one card renderer: board, help, results and print all draw with it. */
export function CardFace(props: Props): JSX.Element {
  return (
    <div class="card" ref={props.ref} aria-hidden="true" translate="no">
      {props.children}
      <svg class="drawing" viewBox="-100 -100 200 200">
        <Show when={props.faces?.Face ?? SymbolFace} keyed>
          {(Face) => (
            <Index each={props.card}>
              {(placed, index) => (
                <g
                  transform={transformOf(placed())}
                  class={placed().id === props.hint ? 'hinted' : undefined}
                >
                  <Face shown={placed()} tint={tintAt(props.card, index)} />
                </g>
              )}
            </Index>
          )}
        </Show>
      </svg>
    </div>
  );
}
