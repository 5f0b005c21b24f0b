import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  begun,
  ended,
  inLatestStreaks,
  marksOf,
  mergedDays,
  playedOn,
  seedOf,
} from '#recognizer/rules/daily.ts';
import { streakOn } from '#recognizer/rules/streak.ts';
import { renamed } from '#recognizer/rules/result.ts';
import { addDays } from '#lib/day.ts';
import { range } from '#lib/list.ts';
import { dealFrom, MORNING, result } from '../examples.ts';

const DAY = '2027-03-15';
const run = (ms, later = 0) => result(ms, { cardCount: 20, startedAt: MORNING + later });
const finishedOn = (...days) => days.reduce((all, day) => ended(all, day, run(19_000)), []);

describe('the day', () => {
  it('has the seed that it has in every release', () => {
    expect(seedOf(DAY)).toBe(2456210426);
  });

  it('has a deal that no other day in ten years has', () => {
    const deals = range(3653).map((days) =>
      String(dealFrom(seedOf(addDays(DAY, days - 1)), 20).answers),
    );
    expect(new Set(deals).size).toBe(3653);
  });
});

describe('the day’s first attempt', () => {
  const first = run(30_000);
  const started = begun([], DAY, first);

  it('counts, and a faster one after it does not', () => {
    const days = ended(started, DAY, first);
    expect(days).toMatchObject([{ day: DAY, splits: first.splits, finished: true }]);
    expect(ended(begun(days, DAY, run(9000, 1)), DAY, run(9000, 1))).toEqual(days);
  });

  it('counts once if two tabs finish it', () => {
    const days = ended(started, DAY, first);
    expect(ended(days, DAY, run(9000))).toEqual(days);
  });

  it('is used up by leaving, though practice then keeps the streak', () => {
    expect(streakOn(started, DAY, 'Ann')).toBe(0);
    const days = ended(begun(started, DAY, run(9000, 1)), DAY, run(9000, 1));
    expect(days).toMatchObject([{ splits: [], finished: true }]);
    expect(streakOn(days, DAY, 'Ann')).toBe(1);
  });

  it('is the earlier of two devices’ attempts', () => {
    const later = ended([], DAY, run(9000, 1));
    expect(mergedDays(later, started)).toEqual([{ ...started[0], finished: true }]);
  });

  it('keeps its times when a backup made during it is imported', () => {
    const days = ended(started, DAY, first);
    expect(mergedDays(days, started)).toEqual(days);
    expect(mergedDays(started, days)).toEqual(days);
  });
});

describe('on a shared phone', () => {
  const bens = { ...run(9000, 1), name: 'Ben' };

  it('each name has its own attempt and streak', () => {
    const days = ended(finishedOn('2027-03-14', DAY), DAY, bens);
    expect(playedOn(days, DAY, 'ben').splits).toEqual(bens.splits);
    expect(playedOn(days, DAY, 'Ann').splits).toEqual(run(19_000).splits);
    expect(['Ann', 'Ben', 'Cy'].map((name) => streakOn(days, DAY, name))).toEqual([2, 1, 0]);
  });

  it.each([undefined, 'Player'])('days under the name %s stay in the streak', (name) => {
    const before = finishedOn('2027-03-13', '2027-03-14').map((played) => ({ ...played, name }));
    expect(streakOn(ended(before, DAY, bens), DAY, 'Ben')).toBe(3);
  });

  it('a renamed attempt replaces its copy from a backup, whichever imports', () => {
    const old = finishedOn(DAY);
    const now = [renamed(old[0], 'Anna')];
    expect([mergedDays(old, now), mergedDays(now, old)]).toEqual([now, now]);
  });
});

describe('a streak', () => {
  const three = finishedOn('2027-03-13', '2027-03-14', DAY);

  it('is 3 after three days running, and all through the fourth', () => {
    expect([streakOn(three, DAY, 'Ann'), streakOn(three, '2027-03-16', 'Ann')]).toEqual([3, 3]);
  });

  it('ends with a missed day', () => {
    expect(streakOn(three, '2027-03-17', 'Ann')).toBe(0);
    expect(streakOn(ended(three, '2027-03-17', run(9000)), '2027-03-17', 'Ann')).toBe(1);
  });

  it('joins up across two devices, whichever imports and however often', async () => {
    const devices = fc.array(fc.constantFrom('a', 'b', 'ab'), { minLength: 1, maxLength: 40 });
    await fc.assert(
      fc.property(devices, (played) => {
        const daysOf = (device) =>
          finishedOn(
            ...played.flatMap((on, ago) => (on.includes(device) ? addDays(DAY, -ago) : [])),
          );
        const all = mergedDays(daysOf('a'), daysOf('b'));
        expect(streakOn(all, DAY, 'Ann')).toBe(played.length);
        expect(mergedDays(all, daysOf('b'))).toEqual(all);
      }),
    );
  });
});

it('marks each match as quick or slow for that run', () => {
  expect(marksOf([500, 3000, 1500, 1000])).toBe('🟢🟨🟢🟢');
});

it('keeps every streak whole when only the latest streaks’ rows are at hand', async () => {
  const row = fc.record({
    day: fc.nat(12).map((back) => addDays('2027-03-15', -back)),
    name: fc.constantFrom('Ann', 'Ann', 'Ben', 'Player', undefined),
    finished: fc.constantFrom(true, true, true, false),
  });
  await fc.assert(
    fc.property(fc.array(row, { maxLength: 60, size: 'max' }), (days) => {
      const kept = inLatestStreaks(days);
      for (const today of ['2027-03-14', '2027-03-15', '2027-03-16'])
        for (const name of ['Ann', 'Ben', 'Cleo'])
          expect(streakOn(kept, today, name)).toBe(streakOn(days, today, name));
    }),
  );
  const lapsed = { day: '2026-01-01', name: 'Ann', finished: true };
  expect(inLatestStreaks([lapsed, { ...lapsed, day: '2027-03-15' }])).not.toContain(lapsed);
});
