import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  bestOf,
  merged,
  paceOf,
  pruned,
  standingOf,
  topTen,
} from '../../../../src/apps/recognizer/rules/ranking.ts';
import { range } from '../../../../src/lib/list.ts';
import { seeded, shuffled } from '../../../../src/lib/random.ts';
import { finishedRuns, MORNING, result, seeds } from '../examples.ts';

const inTurn = (...runs) => runs.map((run, index) => ({ ...run, startedAt: MORNING + index }));
const times = (runs) => runs.map(({ elapsedMs }) => elapsedMs);
const TEN_FAST = range(10).map((index) => result(5000 + index, { name: 'Flash' }));

describe('the top ten', () => {
  it('holds the ten lowest times of one size, whoever made them and however', () => {
    const blind = result(4000, { wrongPicks: 40 });
    const runs = Object.freeze([...TEN_FAST, result(3000, { cardCount: 20 }), blind]);
    expect(topTen(runs, 10)).toEqual([blind, ...TEN_FAST.slice(0, 9)]);
    expect(topTen(runs, 50)).toEqual([]);
  });

  it('puts the earlier of equal times ahead, in whatever order they are stored', () => {
    const [early, late] = inTurn(result(9000, { wrongPicks: 5 }), result(9000, { name: 'Al' }));
    expect(topTen([early, late], 10)).toEqual([early, late]);
    expect(topTen([late, early], 10)).toEqual([early, late]);
  });

  it('does not admit a tie with tenth place', () => {
    const runs = inTurn(...TEN_FAST, result(5009));
    expect(standingOf(runs, runs[9]).place).toBe(10);
    expect(standingOf(runs, runs[10]).place).toBeUndefined();
  });

  it('can be narrowed to runs known to have no wrong pick', () => {
    const runs = [result(10, { wrongPicks: 1 }), result(20, { wrongPicks: null }), result(30)];
    expect(times(topTen(runs, 10, { flawless: true }))).toEqual([30]);
  });
});

describe('a personal best', () => {
  const lastOf = (...runs) => {
    const all = inTurn(...runs);
    return standingOf(all, all.at(-1));
  };

  it('is a name’s first run', () => {
    expect(lastOf(result(9000))).toEqual({ place: 1, isBest: true, flawlessBestMs: 9000 });
  });

  it('is a faster run outside the top ten', () => {
    expect(lastOf(...TEN_FAST, result(9000), result(8999))).toEqual({
      isBest: true,
      otherBestMs: 9000,
      flawlessBestMs: 8999,
    });
  });

  it('is not a slower run outside the top ten', () => {
    expect(lastOf(...TEN_FAST, result(9000), result(9500))).toEqual({
      isBest: false,
      otherBestMs: 9000,
      flawlessBestMs: 9000,
    });
  });

  it('is not an equal time', () => {
    expect(lastOf(result(9000), result(9000))).toEqual({
      place: 2,
      isBest: false,
      otherBestMs: 9000,
      flawlessBestMs: 9000,
    });
  });

  it('belongs to the exact name and the size', () => {
    const others = [result(1000, { name: 'ann' }), result(1000, { cardCount: 20 })];
    expect(lastOf(...others, result(9000))).toEqual({
      place: 2,
      isBest: true,
      flawlessBestMs: 9000,
    });
    expect(bestOf(others, 'Ann', 10)).toBeUndefined();
  });
});

describe('pruning', () => {
  const NAMES = ['Ann', 'Ben', 'Cvita', 'Dora'];
  const honours = (runs) =>
    [10, 20, 50].map((cards) => [
      topTen(runs, cards),
      topTen(runs, cards, { flawless: true }),
      NAMES.map((name) => bestOf(runs, name, cards)),
      NAMES.map((name) =>
        bestOf(
          runs.filter(({ wrongPicks }) => wrongPicks === 0),
          name,
          cards,
        ),
      ),
    ]);

  it('drops nothing of 2,000 runs, and then the oldest that has no honour', () => {
    const runs = inTurn(...range(2001).map((index) => result(9000 + index)));
    expect(pruned(runs.slice(1))).toHaveLength(2000);
    const more = [...runs, ...range(10).map(() => result(99_000))];
    expect(times(pruned(more))).toEqual(times(more).filter((ms) => ms !== 9010));
  });

  it('keeps the slow, ancient best of a name that plays no more', () => {
    const runs = inTurn(result(99_000, { name: 'Gran' }), ...range(2100).map(() => result(9000)));
    expect(pruned(runs)[0]).toBe(runs[0]);
  });

  it('keeps the latest 2,000, every table and every best, and nothing else', async () => {
    await fc.assert(
      fc.property(seeds, (seed) => {
        const random = seeded(seed);
        const any = (options) => shuffled(options, random)[0];
        const someRun = () =>
          result(9000 + Math.floor(random() * 300), {
            name: any(NAMES),
            cardCount: any([10, 20, 50]),
            wrongPicks: any([0, 1, 2]),
          });
        const runs = inTurn(...range(3000).map(someRun));
        const kept = pruned(runs);
        const wanted = new Set([...runs.slice(-2000), ...honours(runs).flat(2)]);
        const starts = (list) => list.map(({ startedAt }) => startedAt);
        expect(starts(kept)).toEqual(starts(runs.filter((run) => wanted.has(run))));
        expect(honours(kept)).toEqual(honours(runs));
      }),
      { numRuns: 10 },
    );
  });
});

describe('merging', () => {
  it('keeps both sides, oldest first, and adds nothing a second time', async () => {
    const lists = fc.uniqueArray(finishedRuns, { selector: (run) => run.startedAt });
    await fc.assert(
      fc.property(lists, fc.nat(10), fc.nat(10), (runs, end, start) => {
        runs.sort((a, b) => a.startedAt - b.startedAt);
        const [mine, theirs] = [runs.slice(start), structuredClone(runs.slice(0, end))];
        const all = merged(mine, theirs);
        expect(all).toEqual(runs.filter((_, index) => index >= start || index < end));
        expect(merged(all, theirs)).toEqual(all);
      }),
    );
  });

  it('prunes a large import to the same runs each time', () => {
    const theirs = inTurn(...range(5000).map((index) => result(9000 + index)));
    const once = merged([], theirs);
    expect(once).toHaveLength(2010);
    expect(times(merged(once, theirs))).toEqual(times(once));
  });
});

describe('guesswork', () => {
  const [blind, slow, flawless] = [
    result(5400, { wrongPicks: 22 }),
    result(12_000, { wrongPicks: 9 }),
    result(15_000),
  ];
  const runs = [blind, slow, flawless];

  it('is ranked by its time, beside the flawless best', () => {
    expect(standingOf(runs, blind)).toMatchObject({
      place: 1,
      isBest: true,
      flawlessBestMs: 15_000,
    });
  });

  it('is never the pace to beat', () => {
    expect(paceOf(runs, 'Ann', 10)).toEqual(slow.splits);
    expect(paceOf([blind], 'Ann', 10)).toBeUndefined();
  });
});

it('can show each player’s best only', () => {
  const runs = [
    result(10),
    result(20),
    result(30, { name: 'Ben', wrongPicks: 1 }),
    result(40, { name: 'Ben' }),
  ];
  const shown = (filter) => topTen(runs, 10, filter).map(({ elapsedMs }) => elapsedMs);
  expect(shown({ bestOnly: true })).toEqual([10, 30]);
  expect(shown({ bestOnly: true, flawless: true })).toEqual([10, 40]);
});
