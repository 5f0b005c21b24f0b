// @vitest-environment jsdom
import { expect, it, vi } from 'vitest';
import { deckOf } from '../../../../src/apps/recognizer/rules/own/deck.ts';
import { MAIN_DECK } from '../../../../src/apps/recognizer/rules/deck.ts';
import {
  answerFor,
  cardsAfter,
  firstCards,
} from '../../../../src/apps/recognizer/rules/table-cards.ts';
import { isFaceUp, isSittingOut } from '../../../../src/apps/recognizer/rules/table.ts';
import { layoutsFor } from '../../../../src/apps/recognizer/table/layouts.ts';
import { startSession } from '../../../../src/apps/recognizer/table/session.ts';
import { range } from '../../../../src/lib/list.ts';
import { inFreshTab } from '../../../platform/tab.ts';

inFreshTab();

const deck = MAIN_DECK.cards;
/** A frame gives the point, and it is stored after the next. */
const STORED_MS = 60;
const wait = (ms) => vi.advanceTimersByTime(ms);

let session, takers;
const moment = () => session.$moment.get();
const answer = (seat) => answerFor(deck, moment().table.cards, seat);
const right = (seat, at = performance.now()) => ({ seat, symbol: answer(seat), at });
const wrong = (seat, more) => ({ seat, symbol: 'none', at: performance.now(), ...more });

function start(earlier = [], waitsMs = [0, 0, 0]) {
  takers = earlier;
  session = startSession({
    deck,
    order: { seating: 'party', seed: 1, target: 5, waitsMs },
    points: earlier.map((seat) => ({ seat, ms: 900 })),
    countdownMs: 2000,
    onPoints: (points) => (takers = points.map(({ seat }) => seat)),
  });
  wait(2000);
}

it('stores a point at once if the page is left in the frame after it', () => {
  start();
  wait(500);
  session.press(right(1));
  vi.advanceTimersToNextFrame();
  expect(takers).toEqual([]);
  dispatchEvent(new Event('pagehide'));
  expect(takers).toEqual([1]);
});

it('gives one point for the touches of one instant, to the earliest', () => {
  start();
  wait(500);
  session.press(right(0));
  session.press(right(1, performance.now() - 2));
  wait(STORED_MS);
  expect(takers).toEqual([1]);
});

it('hands a point over to a touch that was felt as early, but heard of later', () => {
  start([0]);
  wait(500);
  const [first, level, later] = [right(0), right(1), right(2, performance.now() + 1)];
  session.press(first);
  wait(STORED_MS);
  expect(takers).toEqual([0, 0]);
  expect([later, level, first].map((press) => session.press(press))).toEqual([
    undefined,
    'match',
    undefined,
  ]);
  wait(STORED_MS);
  expect(takers).toEqual([0, 1]);
});

it('lets the last point wait for such a touch', () => {
  start([0, 0, 0, 0]);
  const [first, level] = [right(0), right(1)];
  session.press(first);
  wait(40);
  session.press(level);
  wait(STORED_MS);
  expect(takers).toEqual([0, 0, 0, 0, 1]);
});

it('tells when a wait and a sit-out are over', () => {
  start([], [0, 3000, 0]);
  session.press(wrong(0));
  const state = () =>
    [isSittingOut, isFaceUp].map((is, seat) => is(moment().table, seat, moment().now));
  const states = [999, 1, 1999, 1].map((ms) => wait(ms) && state());
  expect(states).toEqual([
    [true, false],
    [false, false],
    [false, false],
    [false, true],
  ]);
});

it('takes a palm on a card for no wrong press', () => {
  start();
  expect(session.press(wrong(0, { contactPx: 140 }))).toBeUndefined();
  expect(session.press(wrong(0, { contactPx: 40 }))).toBe('wrong');
});

it('goes on from the points of another tab, after a countdown', () => {
  start();
  session.follow([{ seat: 2, ms: 900 }]);
  expect(session.press(right(0))).toBeUndefined();
  wait(2000);
  session.press(right(0));
  wait(STORED_MS);
  expect(takers).toEqual([2, 0]);
});

it.each([
  ['duel', 2],
  ['party', 4],
])('shows the two faces of an item across a %s', (seating, seatCount) => {
  const own = deckOf({ name: '', items: range(7).map((n) => [`a${n}`, `b${n}`]) });
  const layOut = layoutsFor(own, 2);
  let cards = firstCards(own.cards, { seating, seatCount, seed: 1 });
  for (const point of range(4)) {
    const faces = layOut(cards).map((card) => [...new Set(card.map(({ face }) => face))].join());
    expect(faces).toEqual(seating === 'duel' ? ['0', '1'] : ['0', '0', '0', '0', '1']);
    cards = cardsAfter(own.cards, cards, point % seatCount);
  }
});
