// A run's name is kept with its result, with its day's attempt and in its league. They change together.
import type { SaveOutcome } from '#platform/storage/saved.ts';
import { mergedDays, seedOf, type DayPlayed } from '../rules/daily.ts';
import { withOwnRenamed } from '../rules/league.ts';
import { identify, renamed, type Result } from '../rules/result.ts';
import { renameHelp } from '../table/choices.ts';
import { renameBestTimes } from './best-times.ts';
import { renameClimb } from './climbs.ts';
import { days } from './days.ts';
import { leagues, type KeptLeague } from './leagues.ts';
import { renameProgress } from './progress.ts';
import { reassign } from './results.ts';

type OnCards = (seed: number | null) => boolean;

/** Renames daily attempts and tries at challenges. Of two tries that now share a name, the earlier counts. */
async function renameTries(old: string, name: string, isOnCards: OnCards): Promise<void> {
  const inLeague = (league: KeptLeague): KeptLeague => ({
    ...league,
    entries: withOwnRenamed(league.entries, old, name),
    starts: league.starts.map((start) => (start.name === old ? { ...start, name } : start)),
  });
  const onDay = (played: DayPlayed): DayPlayed =>
    played.name === old && isOnCards(seedOf(played.day)) ? renamed(played, name) : played;
  await days.change((all) => mergedDays(all.map(onDay)));
  await leagues.change((all) => all.map((one) => (isOnCards(one.seed) ? inLeague(one) : one)));
}

/** Gives another name to all that a player has played here, or to what they played with one seed. */
export async function renamePlayer(old: string, name: string, seed?: number): Promise<SaveOutcome> {
  const isOnCards: OnCards = (other) => seed === undefined || other === seed;
  await renameTries(old, name, isOnCards);
  if (seed === undefined) {
    await renameProgress(old, name);
    await renameBestTimes(old, name);
    await renameClimb(old, name);
    renameHelp(old, name);
  }
  return reassign((run) => run.name === old && isOnCards(run.seed), name);
}

export async function renameResult(result: Result, name: string): Promise<SaveOutcome> {
  await renameTries(result.name, name, (seed) => seed === result.seed);
  return reassign((run) => identify(run) === identify(result), name);
}
