import * as z from 'zod/mini';
import { rows, seed, timestamp } from '../../../../platform/storage/format.ts';
import { saved } from '../../../../platform/storage/saved.ts';
import { dealVersion, STORED_NAMES } from '../../fields.ts';
import type { Played } from '../../rules/table-game.ts';
import { setupChoices } from '../../table/choices.ts';
import { latestOf, name, openGames, target, untimed } from '../../table/fields.ts';

const duel = z.object({
  names: z.catch(z.array(name).check(z.length(2)), () => ['', '']),
  target,
  seed: z.catch(seed, 0),
  dealVersion: z.catch(dealVersion, 1),
  startedAt: z.catch(timestamp, 0),
  /** The seat that took each point. */
  points: z.array(z.int().check(z.minimum(0), z.maximum(1))),
});

/** Finished duels, oldest first. */
export const duels = saved({
  key: 'duels',
  version: 1,
  storedNames: STORED_NAMES,
  schema: z.object({ duels: rows(duel) }),
  merge: (mine, theirs) => ({ duels: latestOf(mine.duels, theirs.duels) }),
  results: (value) => value.duels,
});

export const asPlayed = (stored: z.infer<typeof duel>): Played => ({
  ...stored,
  waits: [],
  points: stored.points.map(untimed),
});

export const OPEN_DUELS = openGames('open-duels');

export const duelChoices = setupChoices('duel-choices');
