import { createEffect, createMemo, Index, on, Show, type JSX } from 'solid-js';
import type { SymbolId } from '../../../art/catalogue.ts';
import { Drawing } from '../../../art/Drawing.tsx';
import type { SymbolNames } from '../../../art/messages/index.ts';
import type { Card } from '../rules/deal.ts';
import type { Placed } from '../rules/layout-1.ts';
import { CardFace } from '../decks/CardFace.tsx';
import type { Verdict } from '../rules/press.ts';
import { popIn, slideIn, wobble } from './motion.ts';
import './Seat.css';

/** A place on the board, and the card that lies there. */
export interface Seat {
  /** Its public name, in `data-card`. It is also a class, by which a mode places the seat. */
  name: string;
  label: string;
  card: Card;
}

/** The answer to a press, where its symbol lay at that moment. */
export interface Mark {
  placed: Placed;
  verdict: Verdict;
}

interface Props {
  seat: Seat;
  /** The seat's place among the board's seats. */
  index: number;
  playable: boolean;
  unseen?: boolean;
  names: SymbolNames;
  mark?: Mark;
  hint?: SymbolId;
}

const discOf = ({ x, y, radius }: Placed): JSX.CSSProperties => ({
  left: `${50 + (x - radius) / 2}%`,
  top: `${50 + (y - radius) / 2}%`,
  width: `${radius}%`,
});

/** The place of one card on the board: its picture, its marks and its tap targets. */
export function SeatView(props: Props): JSX.Element {
  let face: HTMLElement | undefined;
  const card = createMemo(() => props.seat.card);
  const name = createMemo(() => props.seat.name);
  const mark = createMemo(() => props.mark);

  createEffect((before?: Card) => {
    name();
    if (before) (card() === before ? slideIn : popIn)(face);
    return card();
  });
  createEffect(
    on(mark, (now) => {
      if (now?.verdict === 'wrong') wobble(face?.querySelector(`g > [href="#s-${now.placed.id}"]`));
    }),
  );

  return (
    <div
      class={`seat ${name()}`}
      role="group"
      aria-label={props.seat.label}
      data-card={props.playable ? name() : undefined}
    >
      <CardFace card={card()} ref={(element) => (face = element)}>
        <Show when={mark()} keyed>
          {({ placed, verdict }) => (
            <span class={`mark ${verdict}`} style={discOf(placed)}>
              <Drawing id={placed.id} />
            </span>
          )}
        </Show>
        <Show when={card().find(({ id }) => id === props.hint)}>
          {(placed) => <span class="mark hint" style={discOf(placed())} />}
        </Show>
      </CardFace>
      {/* By index, so that the buttons outlive a match and focus stays on the board. */}
      <Index each={props.playable || props.unseen ? card() : []}>
        {(placed) => (
          <button
            data-seat={props.index}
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
