import { createEffect, createMemo, Index, on, Show, type JSX } from 'solid-js';
import type { SymbolId } from '../../../art/catalogue.ts';
import { Drawing } from '../../../art/Drawing.tsx';
import type { SymbolNames } from '../../../art/messages/index.ts';
import type { Card, Pair } from '../rules/deal.ts';
import type { Placed } from '../rules/layout-1.ts';
import { CardFace } from '../decks/CardFace.tsx';
import { popIn, slideIn, wobble, type Place, type Reaction } from './reaction.ts';
import './Seat.css';

export interface SeatProps {
  pair: Pair;
  playable: boolean;
  /** Drawn and laid out, buttons and all, but not yet shown. */
  unseen?: boolean;
  names: SymbolNames;
  labels: Record<Place, string>;
  reaction?: Reaction;
  /** A symbol to point out. */
  hint?: SymbolId;
}

const discOf = ({ x, y, radius }: Placed): JSX.CSSProperties => ({
  left: `${50 + (x - radius) / 2}%`,
  top: `${50 + (y - radius) / 2}%`,
  width: `${radius}%`,
});

const find = (card?: Card, symbol?: SymbolId): Placed | undefined =>
  card?.find(({ id }) => id === symbol);

/** The place of one card on the board: its picture, its marks and its tap targets. */
export function Seat(props: SeatProps & { place: Place }): JSX.Element {
  let face: HTMLElement | undefined;
  const card = createMemo(() => props.pair[props.place]);
  const mark = createMemo(() => {
    const placed = find(props.reaction?.cards[props.place], props.reaction?.id);
    return placed && { placed, kind: props.reaction?.kind };
  });
  const isCurrent = createMemo(() => props.place === 'current');

  createEffect(on(card, () => popIn(face), { defer: true }));
  createEffect(on(isCurrent, (now) => now && slideIn(face), { defer: true }));
  createEffect(
    on(mark, (now) => {
      if (now?.kind === 'wrong') wobble(face?.querySelector(`g > [href="#s-${now.placed.id}"]`));
    }),
  );

  return (
    <div
      class={`seat ${props.place}`}
      role="group"
      aria-label={props.labels[props.place]}
      data-card={props.playable ? props.place : undefined}
    >
      <CardFace card={card()} ref={(element) => (face = element)}>
        <Show when={mark()} keyed>
          {({ placed, kind }) => (
            <span class={`mark ${kind}`} style={discOf(placed)}>
              <Drawing id={placed.id} />
            </span>
          )}
        </Show>
        <Show when={find(card(), props.hint)}>
          {(placed) => <span class="mark hint" style={discOf(placed())} />}
        </Show>
      </CardFace>
      {/* By index, so that the buttons outlive a match and focus stays on the board. */}
      <Index each={props.playable || props.unseen ? card() : []}>
        {(placed) => (
          <button
            type="button"
            data-symbol={props.playable ? placed().id : undefined}
            aria-label={props.names[placed().id]}
            style={discOf(placed())}
          />
        )}
      </Index>
    </div>
  );
}
