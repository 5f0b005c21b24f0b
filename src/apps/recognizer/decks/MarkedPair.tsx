import { For, Show, type JSX } from 'solid-js';
import type { Pair } from '../rules/deal.ts';
import { CardFace } from './CardFace.tsx';
import type { Faces } from './faces.tsx';
import './MarkedPair.css';

interface Props {
  pair: Pair;
  answer: string;
  faces?: Faces;
  /** The picture in words. */
  label: string;
}

/** Two cards as a picture, with their shared symbol ringed. */
export function MarkedPair(props: Props): JSX.Element {
  return (
    <div class="marked-pair" role="img" aria-label={props.label}>
      <For each={[props.pair.current, props.pair.next]}>
        {(card) => (
          <CardFace card={card} faces={props.faces}>
            <Show when={card.find(({ id }) => id === props.answer)}>
              {(placed) => (
                <svg viewBox="-100 -100 200 200">
                  <circle cx={placed().x} cy={placed().y} r={placed().radius + 1} />
                </svg>
              )}
            </Show>
          </CardFace>
        )}
      </For>
    </div>
  );
}
