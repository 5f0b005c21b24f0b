// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest';
import { deckOf } from '#recognizer/rules/any-deck.ts';
import { MAIN_DECK } from '#recognizer/rules/deck.ts';
import { collect, duel } from '#recognizer/rules/games/first-to-target.ts';
import { teamUp } from '#recognizer/rules/games/team-up.ts';
import { answerFor, cardsAfter } from '#recognizer/rules/table-cards.ts';
import { layoutsFor } from '#recognizer/table/layouts.ts';
import { startSession } from '#recognizer/table/session.ts';
import { range } from '#lib/list.ts';
import { inFreshTab } from '../../../platform/tab.ts';

inFreshTab();

/** A frame gives the point, and it is stored after the next. */
const STORED_MS = 60;
const wait = (ms) => vi.advanceTimersByTime(ms);

let session, takers, progress;
const moment = () => session.$moment.get();
const answer = (seat) => answerFor(moment().cards, seat);
const right = (seat, at = performance.now()) => ({ seat, symbol: answer(seat), at });
const wrong = (seat, more) => ({ seat, symbol: 'none', at: performance.now(), ...more });

const NOTHING = { points: [], sitOuts: [] };

function start(earlier = [], waitsMs = [0, 0, 0], sitOuts = []) {
  takers = earlier;
  session?.stop();
  session = startSession({
    rules: collect,
    deck: MAIN_DECK,
    setup: { seed: 1, target: 5, waitsMs },
    progress: { points: earlier.map((seat) => ({ seat, ms: 900 })), sitOuts },
    countdownMs: 2000,
    onProgress(now) {
      progress = now;
      takers = now.points.map(({ seat }) => seat);
    },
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
  const state = () => [moment().seats[0].sitsOutMs > 0, moment().seats[1].isFaceUp];
  const states = [999, 1, 1999, 1].map((ms) => wait(ms) && state());
  expect(states).toEqual([
    [true, false],
    [false, false],
    [false, false],
    [false, true],
  ]);
});

it('counts a sit-out down by the second, and a reload keeps what is left of it and its step', () => {
  start();
  for (const ms of [1000, 2000, 0]) {
    session.press(wrong(0));
    wait(ms);
  }
  const left = () => moment().seats[0].sitsOutMs;
  expect([left(), wait(1000) && left()]).toEqual([4000, 3000]);
  wait(500);
  dispatchEvent(new Event('pagehide'));

  start([], [0, 0, 0], progress.sitOuts);
  expect(left()).toBe(2500);
  expect(session.press(right(0))).toBeUndefined();
  wait(2500);
  session.press(wrong(0));
  expect(left()).toBe(8000);
  wait(STORED_MS);
  expect(progress.sitOuts.map(({ wrongPresses }) => wrongPresses)).toEqual([4, 0, 0]);
});

it('lets no palm try one symbol after another', () => {
  start();
  session.press(wrong(0, { contactPx: 140 }));
  expect(session.press({ ...right(0), contactPx: 140 })).toBeUndefined();
  expect(session.press(right(0))).toBe('match');
});

it('takes a palm on a card for no wrong press', () => {
  start();
  expect(session.press(wrong(0, { contactPx: 140 }))).toBeUndefined();
  expect(session.press(wrong(0, { contactPx: 40 }))).toBe('wrong');
});

it('goes on from the points of another tab, after a countdown', () => {
  start();
  session.follow({ ...NOTHING, points: [{ seat: 2, ms: 900 }] });
  expect(session.press(right(0))).toBeUndefined();
  wait(2000);
  session.press(right(0));
  wait(STORED_MS);
  expect(takers).toEqual([2, 0]);
});

it.each([
  ['duel', 2, duel],
  ['party', 4, collect],
])('shows the two faces of an item across a %s', (seating, seatCount, rules) => {
  const own = deckOf({ kind: 'own', name: '', items: range(7).map((n) => [`a${n}`, `b${n}`]) });
  const layOut = layoutsFor(own, 2);
  const waitsMs = range(seatCount).map(() => 0);
  let { cards } = rules.start(own, { seed: 1, target: 5, waitsMs }, NOTHING);
  for (const point of range(4)) {
    const faces = layOut(cards).map((card) => [...new Set(card.map(({ face }) => face))].join());
    expect(faces).toEqual(seating === 'duel' ? ['0', '1'] : ['0', '0', '0', '0', '1']);
    cards = cardsAfter(own, cards, point % seatCount);
  }
});

describe('against a clock', () => {
  const leftMs = () => moment().clock.leftMs;
  function startTeam(from = NOTHING) {
    session?.stop();
    session = startSession({
      rules: teamUp,
      deck: MAIN_DECK,
      setup: { seed: 1, target: 30, waitsMs: [0, 0] },
      progress: from,
      countdownMs: 2000,
      onProgress: (now) => (progress = now),
    });
    wait(2000);
  }
  function setHidden(isHidden) {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
    document.dispatchEvent(new Event('visibilitychange'));
  }

  it('turns the cards once all have found, puts time back, and stores the end', () => {
    startTeam();
    wait(1000);
    const { cards } = moment();
    session.press(right(0));
    wait(1000);
    expect([moment().cards, leftMs()]).toEqual([cards, 28_000]);
    session.press(right(1));
    wait(31_999);
    expect(moment().cards).not.toEqual(cards);
    expect(moment()).toMatchObject({ isOver: false, seats: [{ score: 1 }, { score: 1 }] });
    wait(2);
    expect([moment().isOver, progress.isTimeUp]).toEqual([true, true]);
  });

  const HOUR_MS = 3_600_000;
  const BREAKS = {
    'a hidden page'() {
      setHidden(true);
      wait(HOUR_MS);
      expect(moment().seats.some(({ isFaceUp }) => isFaceUp)).toBe(false);
      setHidden(false);
      wait(2000);
    },
    'a question'() {
      session.pause();
      wait(HOUR_MS);
      session.resume();
      wait(2000);
    },
    'a reload'() {
      dispatchEvent(new Event('pagehide'));
      startTeam(progress);
    },
  };

  it.each(Object.keys(BREAKS))('loses nothing by %s, and gains no look at the cards', (name) => {
    startTeam();
    wait(4000);
    session.press(right(0));
    wait(3500);
    session.press(wrong(1));
    wait(250);
    const sought = answer(1);
    BREAKS[name]();
    expect(leftMs()).toBe(22_250);
    expect(moment().seats).toMatchObject([{ isDone: true }, { isDone: false, sitsOutMs: 750 }]);
    expect(answer(1)).not.toBe(sought);
  });

  it('loses at most a second by a sleep that is not announced', () => {
    startTeam();
    wait(4500);
    const steadyNow = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => steadyNow() + HOUR_MS);
    expect(session.press(right(0))).toBeUndefined();
    wait(2000);
    expect(leftMs()).toBe(25_000);
    expect(session.press(right(0))).toBe('match');
  });
});
