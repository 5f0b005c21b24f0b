// Whose day of the daily deal is whose, and how many they have played running. The menu loads this.
import { addDays, type Day } from '#lib/day.ts';
import { nameKey } from '#lib/name.ts';
import { DEFAULT_NAME } from './run.ts';

interface Played {
  day: Day;
  name?: string;
  finished: boolean;
}

export const isBy = (played: { name?: string }, name: string): boolean =>
  played.name === undefined || nameKey(played.name) === nameKey(name);

/** Giving a name does not cost the days played without one. */
export const countsFor = (played: Played, name: string): boolean =>
  isBy(played, name) || played.name === DEFAULT_NAME;

/** The days on which a player finished a run. */
export function daysFinishedBy(days: readonly Played[], name: string): Set<Day> {
  const own = days.filter((played) => countsFor(played, name));
  return new Set(own.filter(({ finished }) => finished).map(({ day }) => day));
}

/** Days running with a finished run. Today can still be played, so it does not end a streak. */
export function streakOn(days: readonly Played[], today: Day, name: string): number {
  const finished = daysFinishedBy(days, name);
  const last = finished.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (finished.has(addDays(last, -streak))) streak++;
  return streak;
}
