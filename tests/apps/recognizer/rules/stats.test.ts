import { expect, it } from 'vitest';
import {
  accuracy,
  stepsOf,
  slowestSymbols,
  SYMBOL_RUNS,
  usualLimit,
} from '../../../../src/apps/recognizer/rules/stats.ts';
import { range } from '../../../../src/lib/list.ts';
import { dealFrom, result } from '../examples.ts';

const { answers } = dealFrom(7, 10);
const stuckOn = (symbol, ms) =>
  result(9000, { splits: answers.map((id) => (id === symbol ? ms : 1000)) });
const [hard, easy] = answers.filter((id) => answers.indexOf(id) === answers.lastIndexOf(id));

it('follows the best so far and the mean of the last five', () => {
  const steps = stepsOf([300, 100, 200, 400, 500, 50].map((ms) => result(ms)));
  expect(steps.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(steps.map(({ bestMs }) => bestMs)).toEqual([300, 100, 100, 100, 100, 50]);
  expect(steps.map(({ formMs }) => formMs)).toEqual([300, 200, 200, 250, 300, 250]);
});

it('takes accuracy from the runs whose wrong picks are known', () => {
  const runs = [0, 6, null].map((wrongPicks) => result(9000, { wrongPicks }));
  expect(accuracy(runs)).toBe(18 / 24);
  expect(accuracy(runs.slice(2))).toBeUndefined();
});

it('finds the slowest symbols by dealing each run again', () => {
  expect(slowestSymbols([stuckOn(hard, 9000), stuckOn(easy, 3000)], 2)).toEqual([
    { id: hard, meanMs: 5000, found: 2 },
    { id: easy, meanMs: 2000, found: 2 },
  ]);
});

it('forgets a symbol that was slow long ago', () => {
  const since = range(SYMBOL_RUNS).map(() => stuckOn(easy, 1001));
  expect(slowestSymbols([stuckOn(hard, 900_000), ...since], 1)[0].id).toBe(easy);
});

it('passes over runs that cannot be dealt again', () => {
  const runs = [{ seed: null }, { dealVersion: 99 }, { splits: [] }].map((lost) =>
    result(9000, lost),
  );
  expect(slowestSymbols(runs, 5)).toEqual([]);
});

it('sets a chart’s limit that one interrupted run does not move', () => {
  expect(usualLimit([9000, 600_000, 10_000])).toBe(30_000);
  expect(usualLimit([9000, 600_000])).toBe(27_000);
  expect(usualLimit([])).toBe(0);
});
