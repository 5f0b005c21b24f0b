import {
  batch,
  createEffect,
  createMemo,
  createSignal,
  Index,
  on,
  onCleanup,
  onMount,
  type Accessor,
  type JSX,
} from 'solid-js';
import { itemAt, least } from '#lib/list.ts';
import { listenForPresses, type ButtonPress } from '#platform/input/press.ts';
import { afterPaint } from '#platform/page/lifecycle.ts';
import type { Faces } from '#decks/faces.tsx';
import type { Point } from '#lib/direction.ts';
import { keepSoundReady } from '#platform/sound.ts';
import { useDrawings } from '#art/sprite.ts';
import type { Card } from '../rules/deal.ts';
import { symbolAt } from '../rules/hit.ts';
import type { Press, Verdict } from '../rules/press.ts';
import './Board.css';
import { SeatView, type Mark, type Seat } from './Seat.tsx';
import { assignSlots, spareCard, type Slot } from './slots.ts';

function centreOf(element: Element): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * A point of the screen as a point of the card in a seat. A mode may have turned the seat towards
 * its player, so scale and angle are read from where the outermost symbol's target lies.
 */
function pointOnCard(point: Point, seat: Element, card: Card): Point {
  const outer = least(card, ({ x, y }) => -Math.hypot(x, y)) ?? itemAt(card, 0);
  const target = itemAt([...seat.querySelectorAll('[data-symbol]')], card.indexOf(outer));
  const middle = centreOf(seat);
  const fromMiddle = ({ x, y }: Point): Point => ({ x: x - middle.x, y: y - middle.y });
  const [seen, pressed] = [fromMiddle(centreOf(target)), fromMiddle(point)];
  const angleOf = ({ x, y }: Point): number => Math.atan2(y, x);
  const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);
  const angle = angleOf(pressed) - angleOf(seen) + angleOf(outer);
  const length = (lengthOf(pressed) / lengthOf(seen)) * lengthOf(outer);
  return { x: length * Math.cos(angle), y: length * Math.sin(angle) };
}

export interface Judged extends Pick<Press, 'seat' | 'symbol'> {
  verdict: Verdict | undefined;
}

interface Props {
  seats: readonly Seat[];
  /** The card that will probably come next, which is drawn ahead and unseen. */
  expected?: Card;
  playable: boolean;
  /** Drawn and laid out, buttons and all, but not yet shown. */
  unseen?: boolean;
  faces: Faces;
  /** A symbol to point out. */
  hint?: string;
  /** The board marks the symbol according to the verdict. */
  onPress: (press: Press) => Verdict | undefined;
  /** The latest press that no finger made, which is marked in the same way. */
  judged?: Judged;
  classList?: Record<string, boolean | undefined>;
  /** What lies in the corners that the circles leave. */
  children?: JSX.Element;
}

/** Just past their animations, so that the next press seldom has to clear them away. */
const MARK_MS: Record<Verdict, number> = { match: 300, wrong: 600 };

const SPARE = { name: 'spare', label: '', isSpare: true };

/** A card for each seat, as large as their room allows. Every mode plays on it. */
export function Board(props: Props): JSX.Element {
  const cards = (): Card[] => props.seats.map(({ card }) => card);
  const slots = createMemo((before: Slot<Card>[]) => {
    const spare = props.expected && spareCard(before, cards(), props.expected);
    return assignSlots(before, spare ? [...cards(), spare] : cards());
  }, []);
  const seatOf = ({ seat, card }: Slot<Card>): Seat =>
    props.seats[seat] ?? { ...SPARE, card, style: props.seats.at(-1)?.style };
  /** By seat. */
  const [marks, setMarks] = createSignal<readonly (Mark | undefined)[]>([]);

  createEffect(() => {
    const shown = marks().find(Boolean);
    if (!shown) return;
    const fading = setTimeout(() => setMarks([]), MARK_MS[shown.verdict]);
    onCleanup(() => clearTimeout(fading));
  });

  /** Targets are plain boxes that overlap, so a finger's press goes by the symbols' outlines. */
  function symbolOf({ target, point }: ButtonPress, seat: Element, card: Card): string | undefined {
    if (!point || !seat.querySelector('[data-symbol]')) return target.dataset.symbol;
    const aimedAt = symbolAt(pointOnCard(point, seat, card), card, props.faces.outlineOf);
    return aimedAt?.id ?? target.dataset.symbol;
  }

  function onPress(press: ButtonPress): void {
    const { target, at, point, contactPx } = press;
    const element = target.closest<HTMLElement>('[data-seat]') ?? target;
    const seat = Number(element.dataset.seat);
    const symbol = symbolOf(press, element, itemAt(cards(), seat));
    if (!symbol) return;
    const before = cards();
    mark({ seat, symbol, verdict: props.onPress({ seat, symbol, at, point, contactPx }) }, before);
  }

  function mark({ seat, symbol, verdict }: Judged, pressedOn: readonly Card[]): void {
    const placed = pressedOn.map((card) => card.find(({ id }) => id === symbol));
    if (verdict === 'wrong') {
      setMarks(
        placed.map((each, index) =>
          each && index === seat ? { placed: each, verdict } : undefined,
        ),
      );
    } else if (verdict === 'match') {
      setMarks([]);
      // The next cards come first: drawing the flash with them would hold them up.
      const flash = placed.map((each) => each && { placed: each, verdict });
      afterPaint(() => setMarks((newer) => (newer.length > 0 ? newer : flash)));
    }
  }

  createEffect(
    on(
      () => props.judged,
      (judged) => judged && mark(judged, cards()),
    ),
  );

  const pressAtOnce = (press: ButtonPress): void => batch(() => onPress(press));

  const listen = (board: HTMLElement): void =>
    createEffect(
      () =>
        props.playable &&
        onCleanup(listenForPresses(board, '[data-symbol]', pressAtOnce, '[data-card]')),
    );

  return (
    <div
      class="board"
      classList={{ ...props.classList, shown: !props.unseen }}
      ref={listen}
      data-rapid
    >
      <div class="seats unmirrored">
        <Index each={slots()}>
          {(slot) => (
            <SeatView
              seat={seatOf(slot())}
              playable={props.playable}
              unseen={props.unseen}
              faces={props.faces}
              hint={props.hint}
              mark={marks()[slot().seat]}
              index={slot().seat}
            />
          )}
        </Index>
        {props.children}
      </div>
    </div>
  );
}

/** Gets a board's drawings and sound ready. True once cards can be shown. */
export function useBoardReady(): Accessor<boolean> {
  onMount(keepSoundReady);
  return useDrawings();
}
