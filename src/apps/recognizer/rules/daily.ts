import { addDays, type Day } from '../../../lib/day.ts';
import { sum } from '../../../lib/list.ts';
import { digest } from '../../../lib/random.ts';
import { DEAL_VERSION, isDealVersion } from './deal.ts';
import type { Recording, Result } from './result.ts';
import { matchesIn, type Run, type RunDeal, type Size } from './run.ts';

const DAILY_CARDS: Size = 20;

/** A day on which the daily deal was tried. All but `finished` describe the first attempt. */
export interface DayPlayed {
  day: Day;
  dealVersion: number;
  startedAt: number;
  /** Empty while the attempt is under way, or if it was given up. */
  splits: number[];
  wrongPicks: number;
  /** Whether any run of the day was finished, practice included. */
  finished: boolean;
}

export const seedOf = (day: Day): number => digest(`daily:${day}`);

/** The day whose deal this is, if that day is still to be played: today or, for a friend further east, tomorrow. */
export function dayOfDeal({ cardCount, seed }: RunDeal, today: Day): Day | undefined {
  return [today, addDays(today, 1)].find(
    (day) => cardCount === DAILY_CARDS && seed === seedOf(day),
  );
}

/** A day's first attempt as a result, if it was finished. */
export function attemptOf(
  days: readonly DayPlayed[],
  day: Day,
  name: string,
): (Result & Recording) | undefined {
  const played = days.find((each) => each.day === day);
  if (played?.splits.length !== matchesIn(DAILY_CARDS)) return undefined;
  const { startedAt, splits, wrongPicks } = played;
  return { ...dailyDeal(days, day), name, startedAt, splits, wrongPicks, elapsedMs: sum(splits) };
}

/** A day that has been tried keeps the layouts of its first attempt. */
export function dailyDeal(days: readonly DayPlayed[], day: Day): RunDeal {
  const tried = days.find((played) => played.day === day)?.dealVersion;
  return {
    cardCount: DAILY_CARDS,
    seed: seedOf(day),
    dealVersion: isDealVersion(tried) ? tried : DEAL_VERSION,
  };
}

/** Notes that a run has begun. Only the day's first leaves a trace. */
export function begun(
  days: DayPlayed[],
  day: Day,
  { dealVersion, startedAt }: Pick<Run, 'dealVersion' | 'startedAt'>,
): DayPlayed[] {
  if (days.some((played) => played.day === day)) return days;
  return [...days, { day, dealVersion, startedAt, splits: [], wrongPicks: 0, finished: false }];
}

export function ended(days: DayPlayed[], day: Day, result: Result & RunDeal): DayPlayed[] {
  const { startedAt, splits, wrongPicks } = result;
  return begun(days, day, result).map((played) => {
    if (played.day !== day) return played;
    const counts = played.startedAt === startedAt && played.splits.length === 0;
    return { ...played, ...(counts && { splits, wrongPicks: wrongPicks ?? 0 }), finished: true };
  });
}

/** Days running with a finished run. Today can still be played, so it does not end a streak. */
export function streakOn(days: readonly DayPlayed[], today: Day): number {
  const finished = new Set(days.filter((played) => played.finished).map(({ day }) => day));
  const last = finished.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (finished.has(addDays(last, -streak))) streak++;
  return streak;
}

/** Joins two devices' days. Where both tried a day, the earlier attempt is the first. */
export function mergedDays(mine: DayPlayed[], theirs: DayPlayed[]): DayPlayed[] {
  const byDay = new Map<Day, DayPlayed>();
  for (const played of [...mine, ...theirs]) {
    const known = byDay.get(played.day) ?? played;
    const lead = known.startedAt - played.startedAt || played.splits.length - known.splits.length;
    const finished = known.finished || played.finished;
    byDay.set(played.day, { ...(lead > 0 ? played : known), finished });
  }
  return [...byDay.values()];
}

/** A mark a match, against the run's own average, so that it gives no answer away. */
export function marksOf(splits: readonly number[]): string {
  const average = sum(splits) / splits.length;
  return splits.map((split) => (split <= average ? '🟢' : '🟨')).join('');
}
