import * as z from 'zod/mini';
import { union } from '../../../../lib/list.ts';
import { rows, seed, timestamp, wholeNumber } from '../../../../platform/storage/format.ts';
import { saved } from '../../../../platform/storage/saved.ts';
import { SIDES, TARGETS, type Duel } from '../../rules/duel.ts';
import { nameOr } from '../../player/fields.ts';

const LATEST_KEPT = 200;

const name = z.catch(nameOr(''), '');

// Not `z.tuple`, which would add 0.6 kB to every page.
const names = z.transform((stored: unknown): Duel['names'] => {
  const [near, far] = Array.isArray(stored) ? stored : [];
  return [z.parse(name, near), z.parse(name, far)];
});

export const duelSchema: z.ZodMiniType<Duel> = z.object({
  names: z.catch(names, (): Duel['names'] => ['', '']),
  target: z.literal(TARGETS),
  seed: z.catch(seed, 0),
  deal: z.catch(wholeNumber(), 0),
  startedAt: z.catch(timestamp, 0),
  points: z.array(z.literal(SIDES)),
});

export function withDuels(mine: Duel[], more: Duel[]): Duel[] {
  return union(mine, more, (duel) => `${duel.startedAt} ${duel.seed}`)
    .sort((a, b) => a.startedAt - b.startedAt)
    .slice(-LATEST_KEPT);
}

/** Finished duels, oldest first. */
export const duels = saved({
  key: 'duels',
  version: 1,
  schema: z.object({ duels: rows(duelSchema) }),
  merge: (mine, theirs) => ({ duels: withDuels(mine.duels, theirs.duels) }),
  results: (value) => value.duels,
});
