import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  cardBefore,
  dealFor,
  scoreOf,
  settle,
  TARGETS,
  winnerOf,
} from '../../../../src/apps/recognizer/rules/duel.ts';
import { range } from '../../../../src/lib/list.ts';

const duelAt = (points, target = 5) => ({
  names: ['', ''],
  target,
  seed: 7,
  dealVersion: 1,
  startedAt: 0,
  points,
});
const claims = (...times) => times.map((at, side) => ({ side, at }));

it('gives the point to the earlier touch, whichever arrives first', () => {
  expect(settle(duelAt([1]), claims(100.2, 100.1)).points).toEqual([1, 1]);
  expect(settle(duelAt([1]), claims(100.2, 100.1).reverse()).points).toEqual([1, 1]);
});

it('gives a dead heat to whoever is behind', () => {
  expect(settle(duelAt([0]), claims(100, 100)).points).toEqual([0, 1]);
  expect(settle(duelAt([1]), claims(100, 100)).points).toEqual([1, 0]);
});

it('gives no point without a claim, or once the duel is won', () => {
  expect(settle(duelAt([]), []).points).toEqual([]);
  expect(settle(duelAt([1, 1, 1, 1, 1]), claims(100)).points).toHaveLength(5);
});

it('puts the two cards of each pair before the two sides, changing one at a time', () => {
  const shown = range(4).map((point) => [cardBefore(0, point), cardBefore(1, point)].join(' '));
  expect(shown).toEqual(['0 1', '2 1', '2 3', '4 3']);
});

it.each(TARGETS)('has cards enough for the closest duel to %i', (target) => {
  const lastPoint = 2 * target - 2;
  const lastCard = Math.max(cardBefore(0, lastPoint), cardBefore(1, lastPoint));
  expect(dealFor(duelAt([], target)).cardCount).toBeGreaterThan(lastCard);
});

it('is won by the first to reach the target', async () => {
  const sides = fc.array(fc.constantFrom(0, 1), { minLength: 30, maxLength: 30 });
  await fc.assert(
    fc.property(fc.constantFrom(...TARGETS), sides, (target, takers) => {
      const duel = takers.reduce((now, side) => settle(now, [{ side, at: 0 }]), duelAt([], target));
      const winner = winnerOf(duel);
      expect(winner).toBe(duel.points.at(-1));
      expect(scoreOf(duel, winner)).toBe(target);
      expect(scoreOf(duel, 1 - winner)).toBeLessThan(target);
    }),
  );
});
