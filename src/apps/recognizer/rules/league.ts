// Everybody's first try at one deal. Joining gives the same league in any order.
import { shownMs } from '../../../lib/duration.ts';
import { least } from '../../../lib/list.ts';
import { nameKey } from '../../../lib/name.ts';
import { isGuesswork, type Result } from './result.ts';
import { DEFAULT_NAME, type RunDeal } from './run.ts';

const MOST_ENTRIES = 40;

/** One player's finished try. */
export interface Entry {
  name: string;
  elapsedMs: number;
  /** Links of format 1 do not say. */
  wrongPicks: number | null;
  /** In seconds since 1970, or 0 if a link of format 1 did not say. */
  playedAt: number;
  /** Whether the player had seen the cards before. */
  isPractice: boolean;
  /** A link has the match times of its sender only; otherwise this is empty. */
  splits: number[];
  /** Whether it was played on this device. Links do not carry that. */
  isOwn: boolean;
}

export interface League extends RunDeal {
  entries: Entry[];
}

export const dealKey = ({ cardCount, seed }: Pick<Result, 'cardCount' | 'seed'>): string =>
  `${cardCount} ${seed}`;

export function entryOf(result: Result, isPractice = false): Entry {
  const { name, elapsedMs, wrongPicks, splits } = result;
  const playedAt = Math.floor(result.startedAt / 1000);
  return { name, elapsedMs, wrongPicks, playedAt, isPractice, splits, isOwn: true };
}

export const leagueOf = ({ cardCount, seed, dealVersion }: RunDeal, entries: Entry[]): League => ({
  cardCount,
  seed,
  dealVersion,
  entries,
});

/** Players who gave no name are told apart by their times. */
export const playerOf = ({ name, elapsedMs }: Entry): string =>
  name === DEFAULT_NAME ? `${elapsedMs}` : `:${nameKey(name)}`;

const byCodes = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Counted tries before practice, then the earlier. The rest only makes the order total. */
const byPrecedence = (a: Entry, b: Entry): number =>
  Number(a.isPractice) - Number(b.isPractice) ||
  a.playedAt - b.playedAt ||
  b.elapsedMs - a.elapsedMs ||
  byCodes(a.name, b.name) ||
  (b.wrongPicks ?? -1) - (a.wrongPicks ?? -1);

/** One entry a player: the first try, with all that any copy of it knows. */
export function firstTries(entries: readonly Entry[]): Entry[] {
  const firsts = new Map<string, Entry>();
  for (const entry of entries.toSorted(byPrecedence)) {
    const first = firsts.get(playerOf(entry)) ?? entry;
    if (byPrecedence(first, entry) !== 0) continue;
    const splits = first.splits.join() > entry.splits.join() ? first.splits : entry.splits;
    firsts.set(playerOf(entry), { ...first, splits, isOwn: first.isOwn || entry.isOwn });
  }
  return [...firsts.values()].slice(0, MOST_ENTRIES);
}

export const withEntries = (league: League, entries: readonly Entry[]): League =>
  leagueOf(league, firstTries([...league.entries, ...entries]));

/** Whether an entry is that of whoever plays here under this name. */
export const isPlayedBy = (entry: Entry, name: string): boolean =>
  nameKey(entry.name) === nameKey(name) && (name !== DEFAULT_NAME || entry.isOwn);

export interface Row {
  entry: Entry;
  /** Equal shown times share a place. Practice has none. */
  place?: number;
}

/** The table: counted tries by time, then practice. */
export function rowsOf(entries: readonly Entry[]): Row[] {
  const counted = entries.filter(({ isPractice }) => !isPractice);
  const placeOf = ({ elapsedMs }: Entry): number =>
    1 + counted.filter((other) => shownMs(other.elapsedMs) < shownMs(elapsedMs)).length;
  return entries
    .toSorted((a, b) => Number(a.isPractice) - Number(b.isPractice) || a.elapsedMs - b.elapsedMs)
    .map((entry) => ({ entry, place: entry.isPractice ? undefined : placeOf(entry) }));
}

export type Outcome = 'won' | 'tied' | 'lost' | 'practice';

export function outcomeOf(entries: readonly Entry[], mine: Entry): Outcome {
  if (mine.isPractice) return 'practice';
  const others = entries.filter((entry) => entry !== mine && !entry.isPractice);
  const bestMs = Math.min(...others.map(({ elapsedMs }) => shownMs(elapsedMs)));
  if (shownMs(mine.elapsedMs) === bestMs) return 'tied';
  return mine.elapsedMs < bestMs ? 'won' : 'lost';
}

/** The match times to race: the sender's, unless they are guesswork, else the next best known. */
export function paceIn(league: League, sender: Entry): number[] | undefined {
  const raceable = [sender, ...league.entries].filter(
    (entry) => entry.splits.length > 0 && !isGuesswork({ ...league, ...entry }),
  );
  return (raceable.includes(sender) ? sender : least(raceable, ({ elapsedMs }) => elapsedMs))
    ?.splits;
}

/** A league with a finished run. Practice is listed only for a player who has nothing else. */
export function withRun(league: League, result: Result, isPractice: boolean): League {
  const isListed = league.entries.some((entry) => isPlayedBy(entry, result.name));
  return isPractice && isListed ? league : withEntries(league, [entryOf(result, isPractice)]);
}

/** Whom to compare an entry with, match by match: the sender, or else the fastest other player. */
export function rivalOf(league: League, mine: Entry, sender: Entry): Entry | undefined {
  const others = [sender, ...league.entries].filter(
    (entry) => entry.splits.length > 0 && playerOf(entry) !== playerOf(mine),
  );
  return others.includes(sender) ? sender : least(others, ({ elapsedMs }) => elapsedMs);
}
