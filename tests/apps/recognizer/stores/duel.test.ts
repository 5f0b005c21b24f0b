// @vitest-environment jsdom
import { beforeEach, expect, it, vi } from 'vitest';
import { dropPage, inFreshTab, stored } from '../../../platform/tab.ts';

inFreshTab();

let page;
const load = async () =>
  (page = await import('../../../../src/apps/recognizer/modes/duel/store.ts'));
const wait = (ms) => vi.advanceTimersByTime(ms);
const right = (side, msAgo = 0) => page.pressInDuel(side, true, performance.now() - msAgo);
const wrong = (side) => page.pressInDuel(side, false, performance.now());
const points = () => page.$duel.get().points;

function score(...sides) {
  for (const side of sides) {
    right(side);
    wait(1000);
  }
}

beforeEach(async () => (await load()).startDuel(['Ann', 'Ben'], 5));

it('settles simultaneous touches by when they were felt, for one point', () => {
  right(0);
  right(1, 2);
  wait(100);
  expect(points()).toEqual([1]);
});

it('neither scores nor punishes a finger that lands just after the point', () => {
  right(0);
  expect(wrong(0)).toBe(false);
  wait(200);
  expect([wrong(1), right(0)]).toEqual([false, false]);
  wait(200);
  expect(points()).toEqual([0]);
  expect(page.$out.get()).toEqual([]);
});

it('sits a player out for one second after a wrong press, and only that player', () => {
  wrong(0);
  expect(right(1)).toBe(true);
  wait(999);
  expect(right(0)).toBe(false);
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
  const before = page.$duel.get();
  dropPage();
  (await load()).resumeDuel();
  expect(page.$duel.get()).toEqual(before);

  page.leaveDuel();
  dropPage();
  (await load()).resumeDuel();
  expect(page.$duel.get()).toBeUndefined();
});
