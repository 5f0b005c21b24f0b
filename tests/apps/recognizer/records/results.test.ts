// @vitest-environment jsdom
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { topTen } from '../../../../src/apps/recognizer/rules/ranking.ts';
import { keepResult, results } from '../../../../src/apps/recognizer/records/results.ts';
import { range } from '../../../../src/lib/list.ts';
import { MAX_SEED } from '../../../../src/lib/random.ts';
import { reloadSaved } from '../../../../src/platform/storage/saved.ts';
import { inFreshTab, store, stored, textOf, quarantinedTexts } from '../../../platform/tab.ts';
import { finishedRuns, MORNING, result, storedResults } from '../examples.ts';

inFreshTab();

it('reads back any result as it was kept', async () => {
  await fc.assert(
    fc.property(finishedRuns, (run) => {
      localStorage.clear();
      expect(keepResult(run)).toBe('saved');
      reloadSaved();
      expect(results.read().runs).toEqual([run]);
      expect(quarantinedTexts()).toEqual([]);
    }),
  );
});

it('keeps the first finish of a run that was open in two tabs', () => {
  keepResult(result(9000));
  keepResult(result(4000));
  expect(stored('results')).toEqual(storedResults(result(9000)));
});

it('drops only the result whose time is "soon"', () => {
  const runs = [result(9000), { ...result(1), elapsedMs: 'soon' }, result(8000)];
  store('results', storedResults(...runs));
  expect(topTen(results.read().runs, 10)).toEqual([runs[2], runs[0]]);
});

it.each(['name', 'seed', 'dealVersion', 'startedAt', 'wrongPicks', 'splits'])(
  'still ranks a result whose %s is damaged or gone',
  (field) => {
    const runs = [-1, undefined].map((value) => result(9000, { [field]: value }));
    store('results', storedResults(...runs));
    const ranked = topTen(results.read().runs, 10);
    expect(ranked.map((run) => ({ ...run, [field]: result(9000)[field] }))).toEqual([
      result(9000),
      result(9000),
    ]);
  },
);

it('holds years of slow, long runs under long names in under a million characters', () => {
  const slowRun = (index) =>
    result(49 * 20_000 + index, {
      name: `${'Ž'.repeat(22)}${index % 30}`,
      cardCount: 50,
      seed: MAX_SEED,
      startedAt: MORNING + index,
      wrongPicks: 12,
    });
  store('results', storedResults(...range(3000).map(slowRun)));
  expect(keepResult(slowRun(3000))).toBe('saved');
  // The first thirty runs are the thirty names' bests.
  expect(stored('results').runs).toHaveLength(2030);
  expect(textOf('results').length).toBeLessThan(1_000_000);
});
