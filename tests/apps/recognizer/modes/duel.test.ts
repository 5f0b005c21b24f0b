// @vitest-environment jsdom
import { beforeEach, expect, it, vi } from 'vitest';
import { createDuelStore } from '../../../../src/apps/recognizer/modes/duel/store.ts';
import { dealFor } from '../../../../src/apps/recognizer/rules/duel.ts';
import { inFreshTab, stored } from '../../../platform/tab.ts';

inFreshTab();

let page;
const duel = () => page.games.$game.get();
const wait = (ms) => vi.advanceTimersByTime(ms);
const points = () => duel().points;
const answer = (later = 0) => dealFor(duel()).answers[points().length + later];
const right = (seat, msAgo = 0) =>
  page.press({ seat, symbol: answer(), at: performance.now() - msAgo });
const wrong = (seat) => page.press({ seat, symbol: answer(1), at: performance.now() });

function score(...sides) {
  for (const side of sides) {
    right(side);
    wait(1000);
  }
}

beforeEach(() => (page = createDuelStore()).start(['Ann', 'Ben'], 5));

it('settles simultaneous touches by when they were felt, for one point', () => {
  right(0);
  right(1, 2);
  wait(100);
  expect(points()).toEqual([1]);
});

it('neither scores nor punishes a finger that lands just after the point', () => {
  right(0);
  expect(wrong(0)).toBeUndefined();
  wait(200);
  expect([wrong(1), right(0)]).toEqual([undefined, undefined]);
  wait(200);
  expect(points()).toEqual([0]);
  expect(page.$out.get()).toEqual([]);
});

it('sits a player out for one second after a wrong press, and only that player', () => {
  wrong(0);
  expect(right(1)).toBe('match');
  wait(999);
  expect(right(0)).toBeUndefined();
  wait(1);
  score(0);
  expect(points()).toEqual([1, 0]);
});

it('stores a won duel once, apart from the rankings, and takes no more presses', () => {
  score(0, 1, 1, 1, 1);
  expect(stored('duels')).toBeNull();
  score(1, 0);
  expect(stored('duels').duels).toMatchObject([
    { names: ['Ann', 'Ben'], points: [0, 1, 1, 1, 1, 1] },
  ]);
  expect(stored('results')).toBeNull();
});

it('goes on after a reload, but not after leaving', async () => {
  score(0, 1);
  expect(createDuelStore().games.resume()).toEqual(duel());
  await page.games.close();
  expect(createDuelStore().games.resume()).toBeUndefined();
});
