// What this device knows of each deal that it was challenged to.
import * as z from 'zod/mini';
import { uniqueBy } from '../../../../lib/list.ts';
import { rows, seed, timestamp, wholeNumber } from '../../../../platform/storage/format.ts';
import { saved, type SaveOutcome } from '../../../../platform/storage/saved.ts';
import { dealVersion, playerName, size, STORED_NAMES, times } from '../../fields.ts';
import { dealKey, withEntries, type Entry, type League } from '../../rules/league.ts';
import type { Run } from '../../rules/run.ts';

const LATEST_KEPT = 50;

/** A run that was begun here. Its player has seen cards, whether or not it was finished. */
type Start = Pick<Run, 'name' | 'startedAt'>;

export interface KeptLeague extends League {
  /** The first start under each name. */
  starts: Start[];
}

const entry: z.ZodMiniType<Entry> = z.object({
  name: playerName,
  elapsedMs: wholeNumber(),
  wrongPicks: z.catch(z.nullable(wholeNumber()), null),
  playedAt: z.catch(wholeNumber(), 0),
  isPractice: z.catch(z.boolean(), false),
  splits: z.catch(times, () => []),
  isOwn: z.catch(z.boolean(), false),
});

const league: z.ZodMiniType<KeptLeague> = z.object({
  cardCount: size,
  seed,
  dealVersion,
  entries: rows(entry),
  starts: rows(z.object({ name: playerName, startedAt: timestamp })),
});

function withLeague(all: KeptLeague[], added: KeptLeague): KeptLeague[] {
  const known = all.find((other) => dealKey(other) === dealKey(added));
  const starts = [...(known?.starts ?? []), ...added.starts].sort(
    (a, b) => a.startedAt - b.startedAt,
  );
  const joined = {
    ...withEntries(added, known?.entries ?? []),
    starts: uniqueBy(starts, ({ name }) => name),
  };
  return [...all.filter((other) => other !== known), joined].slice(-LATEST_KEPT);
}

/** The league last opened comes last. */
export const leagues = saved({
  key: 'leagues',
  version: 1,
  storedNames: STORED_NAMES,
  schema: z.object({ leagues: rows(league) }),
  merge: (mine, theirs) => ({ leagues: mine.leagues.reduce(withLeague, theirs.leagues) }),
  results: (value) => value.leagues,
  identify: dealKey,
});

export function keepLeague(added: League, starts: Start[] = []): SaveOutcome {
  return leagues.update((now) => ({ leagues: withLeague(now.leagues, { ...added, starts }) }));
}
