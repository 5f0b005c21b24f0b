import { createEffect, createMemo, Index, on, Show, untrack, type JSX } from 'solid-js';
import type { Point } from '#lib/direction.ts';
import { isMotionReduced } from '#platform/preferences.ts';
import { CardFace } from '../cards/CardFace.tsx';
import type { Faces } from '#decks/faces.tsx';
import type { Card } from '../rules/deal.ts';
import type { Placed } from '../rules/deck.ts';
import { FINGERTIP } from '#decks/rules/outline.ts';
import type { Verdict } from '../rules/press.ts';
import './Seat.css';

type Target = Element | null | undefined;

function move(element: Target, frames: PropertyIndexedKeyframes, ms: number): void {
  if (!isMotionReduced()) element?.animate(frames, { duration: ms, easing: 'ease-out' });
}

/** Only the picture moves: a card's tap targets are in place from the first frame. */
function slideIn(face: Target): void {
  move(face, { translate: ['var(--from-pile)', '0 0'] }, 100);
}

/** It is over before a table takes presses again. */
function flyIn(face: Target, { x, y, turn, scale }: Flight): void {
  const frames = { translate: [`${x}px ${y}px`, '0 0'], rotate: [`${turn}deg`, '0deg'] };
  move(face, { ...frames, scale: [scale, 0.56 * (scale + 1), 1] }, 240);
}

function popIn(face: Target): void {
  move(face, { scale: [0.95, 1] }, 100);
}

function wobble(drawing: Target): void {
  move(drawing, { rotate: ['0deg', '-16deg', '14deg', '-9deg', '5deg', '0deg'] }, 380);
}

/** Where a card comes from, in pixels, degrees and times its size from how it will lie. */
export type Flight = Point & { turn: number; scale: number };

/** A place on the board, and the card that lies there. */
export interface Seat {
  /** Its public name, in `data-card`. It is also a class, by which a mode places the seat. */
  name: string;
  label: string;
  card: Card;
  /** Its symbols can then be neither seen nor pressed. */
  isFaceDown?: boolean;
  /** A card that is only there to be looked at, and takes no focus. */
  isInert?: boolean;
  /** Only holds a card that is drawn ahead: nobody sees, hears or presses it. */
  isSpare?: boolean;
  /** For a mode that works out where its seats lie. */
  style?: JSX.CSSProperties;
  /** For a card that has just lain at another seat. */
  flight?: Flight;
  /** For a card from which another flies off, which is movement enough. */
  isUncovered?: boolean;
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
  faces: Faces;
  mark?: Mark;
  hint?: string;
}

const WORD_MARGIN = 3;
/** A fingertip's room and half the gap: 44 px across on the smallest phone. */
const LEAST_RADIUS = FINGERTIP + 2;

/** The box of a symbol: that of its drawing's circle, or a word's own, and large enough to press. */
function boxOf(placed: Placed, faces: Faces): JSX.CSSProperties {
  const { x, y, radius } = placed;
  const { box } = faces.outlineOf(placed);
  const sideOf = (share?: number): number =>
    2 * Math.max(LEAST_RADIUS, share ? (share * radius) / 2 + WORD_MARGIN : radius);
  const [width, height] = [sideOf(box?.width), sideOf(box?.height)];
  return {
    left: `${50 + x / 2 - width / 4}%`,
    top: `${50 + y / 2 - height / 4}%`,
    width: `${width / 2}%`,
    height: `${height / 2}%`,
    'border-radius': box ? 'var(--radius)' : '50%',
  };
}

/** The place of one card on the board: its picture, its marks and its tap targets. */
export function SeatView(props: Props): JSX.Element {
  let face: HTMLElement | undefined;
  let element: HTMLElement | undefined;
  const seat = createMemo(() => props.seat);
  const card = createMemo(() => seat().card);
  const name = createMemo(() => seat().name);
  const isSpare = createMemo(() => !!seat().isSpare);
  const isPlayable = createMemo(() => props.playable && !isSpare());
  const mark = createMemo(() => props.mark);

  createEffect((before?: Card) => {
    name();
    if (isSpare()) return [];
    const { flight, isUncovered } = untrack(seat);
    if (before && flight) flyIn(face, flight);
    else if (before && !isUncovered) (card() === before ? slideIn : popIn)(face);
    return card();
  });
  // A card that becomes the spare hands the focus to the card in the seat that it had.
  createEffect((before?: number) => {
    if (isSpare() && element?.contains(document.activeElement))
      element.parentElement?.querySelector<HTMLElement>(`[data-seat="${before}"] button`)?.focus();
    return props.index;
  });
  createEffect(
    on(mark, (now) => {
      const drawings = face?.querySelectorAll(':scope > .drawing > g > *');
      if (now?.verdict === 'wrong') wobble(drawings?.[card().indexOf(now.placed)]);
    }),
  );

  return (
    <div
      ref={(made) => (element = made)}
      class={`seat ${name()}${seat().isFaceDown ? ' face-down' : ''}`}
      style={seat().style}
      role="group"
      aria-label={seat().label}
      aria-hidden={isSpare() || undefined}
      inert={seat().isInert}
      data-seat={props.index}
      data-card={isPlayable() ? name() : undefined}
    >
      <CardFace card={card()} faces={props.faces} hint={props.hint} ref={(made) => (face = made)}>
        <Show when={mark()} keyed>
          {({ placed, verdict }) => (
            <span class={`mark ${verdict}`} style={boxOf(placed, props.faces)}>
              <svg
                class="drawing"
                viewBox="-50 -50 100 100"
                style={{ width: `calc(var(--card) * ${placed.radius / 100})` }}
              >
                <props.faces.Face shown={placed} />
              </svg>
            </span>
          )}
        </Show>
        <Show when={card().find(({ id }) => id === props.hint)}>
          {(placed) => <span class="mark hint" style={boxOf(placed(), props.faces)} />}
        </Show>
      </CardFace>
      {/* By index, so that the buttons outlive a match and focus stays on the board. */}
      <Index each={(props.playable || props.unseen) && !seat().isFaceDown ? card() : []}>
        {(placed) => (
          <button
            type="button"
            data-symbol={isPlayable() ? placed().id : undefined}
            tabIndex={isSpare() ? -1 : undefined}
            aria-label={props.faces.nameOf(placed())}
            style={boxOf(placed(), props.faces)}
          />
        )}
      </Index>
    </div>
  );
}
