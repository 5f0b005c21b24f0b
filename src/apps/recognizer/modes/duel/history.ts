import * as z from 'zod/mini';
import { union } from '../../../../lib/list.ts';
import { rows, seed, timestamp } from '../../../../platform/storage/format.ts';
import { saved } from '../../../../platform/storage/saved.ts';
import { SIDES, TARGETS, type Duel } from '../../rules/duel.ts';
import { dealVersion, nameOr, STORED_NAMES } from '../../fields.ts';

const LATEST_KEPT = 200;

const name = z.catch(nameOr(''), '');

export const duelSchema: z.ZodMiniType<Duel> = z.object({
  names: z.catch(z.tuple([name, name]), (): Duel['names'] => ['', '']),
  target: z.literal(TARGETS),
  seed: z.catch(seed, 0),
  dealVersion: z.catch(dealVersion, 1),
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
  storedNames: STORED_NAMES,
  schema: z.object({ duels: rows(duelSchema) }),
  merge: (mine, theirs) => ({ duels: withDuels(mine.duels, theirs.duels) }),
  results: (value) => value.duels,
});
