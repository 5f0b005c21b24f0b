// A link's league, joined with all that this device knows of the same cards.
import { dayAt, type Day } from '#lib/day.ts';
import { uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { wallNow } from '#platform/clock.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { choices } from '#recognizer/player/choices.ts';
import { days, noteDailyStart } from '#recognizer/records/days.ts';
import { keepLeague, keptFor, leagues } from '#recognizer/records/leagues.ts';
import { results } from '#recognizer/records/results.ts';
import { attemptIn, dayOfDeal, seedOf, type DayPlayed } from '#recognizer/rules/daily.ts';
import { isBy } from '#recognizer/rules/streak.ts';
import {
  dealKey,
  entryOf,
  isPlayedBy,
  isSameRun,
  withEntries,
  type Entry,
  type League,
} from '#recognizer/rules/league.ts';
import { isRecording, type Result } from '#recognizer/rules/result.ts';
import { DEFAULT_NAME, type RunDeal } from '#recognizer/rules/run.ts';
import type { Doubt } from '#recognizer/run/FirstTryForm.tsx';
import { useRecent } from '#ui/store.ts';

const daysPlayedWith = ({ seed, deckPrint }: RunDeal): DayPlayed[] =>
  deckPrint ? [] : days.recent().filter(({ day }) => seedOf(day) === seed);

/** The day whose attempt it is to start on these cards at this time, if any. */
export const dailyDayOf = (dealt: RunDeal, startedAt = wallNow()): Day | undefined =>
  dealt.deckPrint ? undefined : dayOfDeal(dealt, dayAt(startedAt));

const entriesAmong = (runs: readonly Result[], dealt: RunDeal): Entry[] =>
  runs
    .filter((run) => dealKey(run) === dealKey(dealt) && isRecording(run))
    .map((run) => entryOf(run));

/** An attempt that was stored without a name keeps the one that it was sent under. */
function dailyEntries(league: League): Entry[] {
  return daysPlayedWith(league).flatMap((played) => {
    const attempt = attemptIn(played, choices.read().name || DEFAULT_NAME);
    return entriesAmong(attempt ? [attempt] : [], league).map((entry) => {
      const sent = league.entries.find((other) => isSameRun(other, entry));
      return { ...entry, name: played.name ?? sent?.name ?? entry.name };
    });
  });
}

export function knownLeague(link: League): League {
  const league = withEntries(link, keptFor(link)?.entries ?? []);
  return withEntries(league, [...entriesAmong(results.recent(), link), ...dailyEntries(league)]);
}

/** Keeps a link's league, with what only old rows know. Until then, `knownLeague` may lack those. */
export async function joinLeague(link: League): Promise<void> {
  const [all, runs] = keptFor(link) ? [[], []] : await Promise.all([leagues.all(), results.all()]);
  const old = all.find((league) => dealKey(league) === dealKey(link));
  const joined = withEntries(link, [...(old?.entries ?? []), ...entriesAmong(runs, link)]);
  await withStorageLock(() => keepLeague(knownLeague(joined), old?.starts));
}

/** Whether this player has seen the cards here, in any run but the one that `startedAt`. */
export function hasSeen(link: League, name: string, startedAt?: number): boolean {
  const starts = [...(keptFor(link)?.starts ?? []), ...daysPlayedWith(link)];
  return (
    starts.some((start) => isBy(start, name) && start.startedAt !== startedAt) ||
    knownLeague(link).entries.some((entry) => isPlayedBy(entry, name))
  );
}

/** The names that have seen the cards on this device. */
export function seenBy(link: League): string[] {
  const own = knownLeague(link).entries.filter(({ isOwn }) => isOwn);
  const tries = [...own, ...(keptFor(link)?.starts ?? []), ...daysPlayedWith(link)];
  return uniqueBy(
    tries.flatMap(({ name }) => name ?? []),
    nameKey,
  );
}

/** Notes that somebody who plays here made this try on another device. */
function claim(league: League, entry: Entry): void {
  keepLeague(withEntries(league, [{ ...entry, isOwn: true }]));
  const day = dailyDayOf(league);
  // The end of its second, so that the attempt itself comes first if a backup brings it here.
  const startedAt = entry.playedAt * 1000 + 999;
  if (day) noteDailyStart(day, { ...league, name: entry.name, startedAt });
}

export function doubtAbout(link: League, name: string): Doubt | undefined {
  if (hasSeen(link, name)) return undefined;
  const league = knownLeague(link);
  const listed = name !== DEFAULT_NAME && league.entries.find((entry) => isBy(entry, name));
  if (listed) return { cause: 'listed', names: [listed.name], claim: () => claim(league, listed) };
  const names = seenBy(link);
  return names.length > 0 ? { cause: 'seen', names, seed: link.seed } : undefined;
}

/** `knownLeague` for a component, which then follows links that are opened in other tabs. */
export function useKnownLeague(): (link: League) => League {
  const sources = [useRecent(leagues), useRecent(results), useRecent(days)];
  return (link) => {
    for (const follow of sources) follow();
    return knownLeague(link);
  };
}
