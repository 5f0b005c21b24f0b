// @vitest-environment jsdom
// The computer in a session: against the clock, and through every kind of break.
import { afterEach, expect, it, vi } from 'vitest';
import { MAIN_DECK } from '#recognizer/rules/deck.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import { answerFor } from '#recognizer/rules/table-cards.ts';
import { startSession } from '#recognizer/table/session.ts';
import { inFreshTab } from '../../../platform/tab.ts';

inFreshTab();

const COUNTDOWN_MS = 2000;
const wait = (ms) => vi.advanceTimersByTime(ms);

let session, progress;
afterEach(() => session.stop());

function start(from = { points: [], sitOuts: [] }, kind = 'collect') {
  session?.stop();
  progress = from;
  session = startSession({
    rules: GAMES[kind],
    deck: MAIN_DECK,
    setup: { seed: 1, target: GAMES[kind].lengths[0], waitsMs: [0, 0], levels: [0, 1] },
    progress,
    countdownMs: COUNTDOWN_MS,
    onProgress: (now) => (progress = JSON.parse(JSON.stringify(now))),
  });
  wait(COUNTDOWN_MS);
}

function setHidden(isHidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

/** How long the computer's first find takes if nothing interrupts it. */
function firstFindMs() {
  start();
  wait(120_000);
  expect(progress.points.map(({ seat }) => seat)).toEqual([1, 1, 1, 1, 1]);
  return progress.points[0].ms;
}

it('ignores a person’s press on the computer’s card', () => {
  start();
  const symbol = answerFor(session.$moment.get().cards, 1);
  expect(session.press({ seat: 1, symbol, at: performance.now() })).toBeUndefined();
});

it.each([
  ['a reload', () => (dispatchEvent(new Event('pagehide')), start(progress))],
  ['a hidden page', () => (setHidden(true), wait(600_000), setHidden(false), wait(COUNTDOWN_MS))],
  ['a question', () => (session.pause(), wait(600_000), session.resume(), wait(COUNTDOWN_MS))],
])('neither gains nor loses time by %s', (_, interrupt) => {
  const findMs = firstFindMs();
  start();
  for (const ms of [1300, 1200]) {
    wait(ms);
    interrupt();
  }
  wait(findMs - 2500 - 20);
  expect(progress.points).toEqual([]);
  wait(120);
  expect(progress.points).toHaveLength(1);
});

it('takes no point from a sleep that is not announced', () => {
  const findMs = firstFindMs();
  start();
  wait(1500);
  const steady = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => steady() + 60_000);
  wait(500 + COUNTDOWN_MS + findMs - 2000 - 20);
  expect(progress.points).toEqual([]);
  wait(120);
  expect(progress.points).toHaveLength(1);
});

it('finds its match once in a team, and then waits for the others', () => {
  start(undefined, 'team-up');
  wait(29_000);
  expect(progress.points.map(({ seat }) => seat)).toEqual([1]);
});
