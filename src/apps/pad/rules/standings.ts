import { itemAt } from '#lib/list.ts';
import { isUnderWay, type Game } from './game.ts';
import { score } from './kind.ts';
import type { Player } from './players.ts';
import type { Round } from './round.ts';
import { tablesOf, type Sheet, type Table } from './table.ts';

const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** One player's line for one round. A round lost to damage has no guess and no tricks. */
export interface Entry {
  guess?: number;
  tricks?: number;
  isCorrect: boolean;
  points: number;
  total: number;
}

interface Tally {
  total: number;
  /** How many rounds were guessed right. */
  correct: number;
}

interface Rank {
  place: number;
  medal?: Medal;
}

interface Account extends Tally {
  /** In the sheet's list of players. */
  index: number;
  player: Player;
  /** The first round at the table, and the total brought to it. */
  start: { round: number; total: number };
  /** One for each closed round, with a gap where the player was not at the table. */
  entries: (Entry | undefined)[];
  /** How many guesses are recorded. */
  guesses: number;
}

export interface Standing extends Account, Rank {
  hasLeft: boolean;
}

function record(account: Account, round: Round, { number, kind }: Table): void {
  const guess = round.guesses[account.index] ?? undefined;
  const tricks = round.tricks[account.index] ?? undefined;
  const isRecorded = guess !== undefined && tricks !== undefined;
  const points = isRecorded ? score(kind, guess, tricks) : 0;
  const isCorrect = isRecorded && guess === tricks;
  account.total += points;
  account.guesses += Number(isRecorded);
  account.correct += Number(isCorrect);
  account.entries[number - 1] = { guess, tricks, isCorrect, points, total: account.total };
}

/** The scores of everyone who played any of these rounds. */
function accountsOf({ players, rounds }: Sheet, tables: readonly Table[]): Account[] {
  const accounts = new Map<number, Account>();
  let lastPlace = 0;
  for (const table of tables) {
    const seated = table.seats.map((index) => {
      const player = itemAt(players, index);
      const total = player.late === 'level' ? lastPlace : 0;
      const start = { round: table.number, total };
      const opened = { index, player, start, total, entries: [], correct: 0, guesses: 0 };
      return accounts.get(index) ?? opened;
    });
    const round = rounds[table.number - 1];
    for (const account of seated) {
      accounts.set(account.index, account);
      if (round) record(account, round, table);
    }
    lastPlace = Math.min(...seated.map(({ total }) => total));
  }
  return [...accounts.values()].sort((a, b) => a.index - b.index);
}

/** Equals share a place and use up the next ones (1, 1, 3), but no medal is skipped. */
export function rankOf(mine: Tally, all: readonly Tally[]): Rank {
  const ahead = all.filter(
    ({ total, correct }) => (total - mine.total || correct - mine.correct) > 0,
  );
  const placesAhead = new Set(ahead.map(({ total, correct }) => `${total} ${correct}`));
  return { place: ahead.length + 1, medal: MEDALS[placesAhead.size] };
}

/** In the sheet's order. In a game under way, those who have just sat down are among them. */
export function standingsOf(sheet: Sheet | Game): Standing[] {
  const isPlaying = 'stage' in sheet && isUnderWay(sheet);
  const tables = tablesOf(sheet).slice(0, sheet.rounds.length + Number(isPlaying));
  const accounts = accountsOf(sheet, tables);
  return accounts.map((account) => ({
    ...account,
    ...rankOf(account, accounts),
    hasLeft: !tables.at(-1)?.seats.includes(account.index),
  }));
}

/** A player's total as a round begins. */
export function totalBefore(game: Game, player: number, number: number): number {
  const standing = standingsOf(game).find(({ index }) => index === player);
  if (!standing) return 0;
  const { entries, start } = standing;
  return entries.slice(0, number - 1).findLast(Boolean)?.total ?? start.total;
}

/** A player's total after each round, from the one before their first. */
export function totalsByRound({ start, entries }: Standing): { round: number; total: number }[] {
  const played = entries.flatMap((entry, at) =>
    entry ? [{ round: at + 1, total: entry.total }] : [],
  );
  return [{ round: start.round - 1, total: start.total }, ...played];
}

/** Best first; equals stay in the sheet's order. */
export function ranking(sheet: Sheet | Game): Standing[] {
  return standingsOf(sheet).sort((a, b) => a.place - b.place);
}

export function winnersOf(sheet: Sheet): Player[] {
  return standingsOf(sheet).flatMap(({ player, place }) => (place === 1 ? [player] : []));
}
