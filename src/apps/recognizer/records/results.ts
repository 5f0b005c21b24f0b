import * as z from 'zod/mini';
import { fromOne, rows, seed, timestamp, wholeNumber } from '../../../platform/storage/format.ts';
import { withStorageLock } from '../../../platform/storage/lock.ts';
import { askToPersist } from '../../../platform/storage/persist.ts';
import { saved, type SaveOutcome } from '../../../platform/storage/saved.ts';
import { isSameGame } from '../../../platform/storage/under-way.ts';
import { merged, pruned } from '../rules/ranking.ts';
import { identify, type Result } from '../rules/result.ts';
import { playerName, size, STORED_NAMES, times } from '../fields.ts';

// A result with a size and a time can be ranked, whatever else it has lost.
const result: z.ZodMiniType<Result> = z.object({
  name: playerName,
  cardCount: size,
  seed: z.catch(z.nullable(seed), null),
  dealVersion: z.catch(z.nullable(wholeNumber()), null),
  startedAt: z.catch(timestamp, 0),
  wrongPicks: z.catch(z.nullable(wholeNumber()), null),
  miss: z.catch(z.optional(z.string()), undefined),
  elapsedMs: fromOne,
  splits: z.catch(times, () => []),
});

/** The ranked runs, oldest first. */
export const results = saved({
  key: 'results',
  version: 1,
  storedNames: STORED_NAMES,
  schema: z.object({ runs: rows(result) }),
  merge: (mine, theirs) => ({ runs: merged(mine.runs, theirs.runs) }),
  results: ({ runs }) => runs,
  identify,
});

export function keepResult(finished: Result): SaveOutcome {
  askToPersist();
  // One run can be open in two tabs. Its second finish has seen the cards, so the first stands.
  return results.update(({ runs }) => ({
    runs: runs.some((run) => isSameGame(run, finished)) ? runs : pruned([...runs, finished]),
  }));
}

/** Gives another name to some results, or removes them if there is none. */
export function reassign(isAmong: (run: Result) => boolean, name?: string): Promise<SaveOutcome> {
  const changed = (run: Result): Result[] => (name === undefined ? [] : [{ ...run, name }]);
  return withStorageLock(() =>
    results.update(({ runs }) => ({
      runs: runs.flatMap((run) => (isAmong(run) ? changed(run) : run)),
    })),
  );
}
