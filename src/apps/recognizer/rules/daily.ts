import { addDays, type Day } from '#lib/day.ts';
import { sum } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { digest } from '#lib/random.ts';
import { DEAL_VERSION, isDealVersion } from './deal.ts';
import { byLatestName, type Recording, type Renamable, type Result } from './result.ts';
import { DEFAULT_NAME, matchesIn, type Run, type RunDeal, type Size } from './run.ts';
import { countsFor, isBy, streakOn } from './streak.ts';

const DAILY_CARDS: Size = 20;

/** A day on which a player tried the daily deal. All but `finished` describe the first attempt. */
export interface DayPlayed extends Renamable {
  day: Day;
  /** Format 1 kept one attempt a device, without a name. Such a day is everybody's. */
  name?: string;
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

export function playedOn(
  days: readonly DayPlayed[],
  day: Day,
  name: string,
): DayPlayed | undefined {
  const tries = days.filter((played) => played.day === day && isBy(played, name));
  return tries.find((played) => played.name !== undefined) ?? tries[0];
}

/** A day's first attempt as a result, if it was finished. One that has no name takes `otherwise`. */
export function attemptIn(played: DayPlayed, otherwise: string): (Result & Recording) | undefined {
  const { day, name = otherwise, renames, startedAt, splits, wrongPicks } = played;
  if (splits.length !== matchesIn(DAILY_CARDS)) return undefined;
  const elapsedMs = sum(splits);
  return { ...dailyDeal([played], day), name, renames, startedAt, splits, wrongPicks, elapsedMs };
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

export type DailyStart = Pick<Run, 'name' | 'dealVersion' | 'startedAt'>;

/** Notes that a run has begun. Only each player's first of the day leaves a trace. */
export function begun(
  days: DayPlayed[],
  day: Day,
  { name, dealVersion, startedAt }: DailyStart,
): DayPlayed[] {
  if (playedOn(days, day, name)) return days;
  return [
    ...days,
    { day, name, dealVersion, startedAt, splits: [], wrongPicks: 0, finished: false },
  ];
}

export function ended(days: DayPlayed[], day: Day, result: Result & RunDeal): DayPlayed[] {
  const { startedAt, splits, wrongPicks } = result;
  const all = begun(days, day, result);
  const own = playedOn(all, day, result.name);
  const counts = own?.startedAt === startedAt && own.splits.length === 0;
  const ending = { ...(counts && { splits, wrongPicks: wrongPicks ?? 0 }), finished: true };
  return all.map((played) => (played === own ? { ...played, ...ending } : played));
}

/** The rows that a streak may still count: each name's finished days running, up to the latest day played. */
export function inLatestStreaks(days: readonly DayPlayed[]): DayPlayed[] {
  const latest = days.reduce((last, { day }) => (day > last ? day : last), '1970-01-01');
  // The latest day may be a friend's tomorrow, and today may still be played.
  const yesterday = addDays(latest, -2);
  return [...new Set(days.map(({ name = DEFAULT_NAME }) => name))].flatMap((name) => {
    const firstDay = addDays(yesterday, -streakOn(days, yesterday, name));
    return days.filter((played) => played.day >= firstDay && countsFor(played, name));
  });
}

export const dayKey = ({ day, name = '' }: DayPlayed): string => `${day} ${nameKey(name)}`;

/** One row for each key, made by `join` where there were several. */
function joinedBy(
  days: readonly DayPlayed[],
  keyOf: (played: DayPlayed) => string,
  join: (a: DayPlayed, b: DayPlayed) => DayPlayed,
): DayPlayed[] {
  const byKey = new Map<string, DayPlayed>();
  for (const played of days) {
    const known = byKey.get(keyOf(played)) ?? played;
    byKey.set(keyOf(played), {
      ...join(known, played),
      finished: known.finished || played.finished,
    });
  }
  return [...byKey.values()];
}

function bothCopies(a: DayPlayed, b: DayPlayed): DayPlayed {
  const named = a.name === undefined || byLatestName(a, b) > 0 ? b : a;
  const { splits, wrongPicks } = b.splits.length > a.splits.length ? b : a;
  return { ...named, splits, wrongPicks };
}

/** Joins devices' days. Copies of one attempt take its latest name, and of a player's two the earlier is the first. */
export function mergedDays(...lists: DayPlayed[][]): DayPlayed[] {
  const attempts = joinedBy(
    lists.flat(),
    ({ day, startedAt }) => `${day} ${startedAt}`,
    bothCopies,
  );
  return joinedBy(attempts, dayKey, (a, b) => (b.startedAt < a.startedAt ? b : a));
}

/** A mark a match, against the run's own average, so that it gives no answer away. */
export function marksOf(splits: readonly number[]): string {
  const average = sum(splits) / splits.length;
  return splits.map((split) => (split <= average ? '🟢' : '🟨')).join('');
}
