import * as fc from 'fast-check';
import { range, sum } from '../../../src/lib/list.ts';
import { tidyName } from '../../../src/lib/name.ts';
import { MAX_SEED } from '../../../src/lib/random.ts';

export const MORNING = Date.UTC(2027, 2, 15, 9);

/** A finished run whose matches add up to its time. */
export function result(elapsedMs, fields = {}) {
  const matches = (fields.cards ?? 10) - 1;
  const splits = range(matches).map((match) => Math.floor((elapsedMs + match) / matches));
  const usual = { name: 'Ann', cards: 10, seed: 7, deal: 1, startedAt: MORNING, wrongPicks: 0 };
  return { ...usual, elapsedMs, splits, ...fields };
}

export const seeds = fc.integer({ min: 0, max: MAX_SEED });
export const sizes = fc.constantFrom(10, 20, 50);

export const names = fc
  .oneof(fc.constantFrom('Ann', 'ann', 'Đurđa', 'שרה', '👨‍👩‍👧‍👦'), fc.string({ unit: 'binary' }))
  .map((name) => tidyName(name) || 'Player');

const split = fc.oneof(fc.integer({ min: 1, max: 5000 }), fc.integer({ min: 1, max: 3_600_000 }));

export const recordings = sizes.chain((cards) =>
  fc.record(
    {
      name: names,
      cards: fc.constant(cards),
      seed: seeds,
      deal: fc.constant(1),
      splits: fc.array(split, { minLength: cards - 1, maxLength: cards - 1 }),
    },
    { noNullPrototype: true },
  ),
);

export const finishedRuns = fc
  .tuple(recordings, fc.nat(), fc.nat(3))
  .map(([recording, later, wrongPicks]) => ({
    ...recording,
    startedAt: MORNING + later,
    wrongPicks,
    elapsedMs: sum(recording.splits),
  }));
