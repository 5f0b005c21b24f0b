import * as z from 'zod/mini';
import { isDay, type Day } from '#lib/day.ts';
import { timestamp, wholeNumber } from '#platform/storage/format.ts';
import { history } from '#platform/storage/history.ts';
import { askToPersist } from '#platform/storage/local.ts';
import type { SaveOutcome } from '#platform/storage/saved.ts';
import { playerName, renames, STORED_NAMES, times } from '../fields.ts';
import {
  begun,
  dayKey,
  ended,
  inLatestStreaks,
  mergedDays,
  playedOn,
  type DailyStart,
  type DayPlayed,
} from '../rules/daily.ts';
import type { Result } from '../rules/result.ts';
import type { RunDeal } from '../rules/run.ts';

const dayPlayed: z.ZodMiniType<DayPlayed> = z.object({
  day: z.string().check(z.refine(isDay)),
  name: z.optional(playerName),
  renames,
  dealVersion: z.catch(wholeNumber(), 0),
  startedAt: z.catch(timestamp, 0),
  splits: z.catch(times, () => []),
  wrongPicks: z.catch(wholeNumber(), 0),
  finished: z.catch(z.boolean(), false),
});

/** Each player's days with the daily deal. Format 1 differs only in having no names. */
export const days = history({
  key: 'daily',
  version: 2,
  storedNames: STORED_NAMES,
  list: 'days',
  row: dayPlayed,
  identify: dayKey,
  timeOf: ({ day }) => Date.parse(day),
  merge: mergedDays,
  alwaysRecent: inLatestStreaks,
});

/** Stores the row of one player's day, from a list that holds it. */
function keepDay(all: DayPlayed[], day: Day, name: string): SaveOutcome {
  const played = playedOn(all, day, name);
  return played ? days.keep(played) : 'saved';
}

export function noteDailyStart(day: Day, run: DailyStart): void {
  keepDay(begun(days.recent(), day, run), day, run.name);
}

export function keepDailyResult(day: Day, result: Result & RunDeal): SaveOutcome {
  askToPersist();
  return keepDay(ended(days.recent(), day, result), day, result.name);
}
