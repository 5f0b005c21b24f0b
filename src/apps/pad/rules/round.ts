import { range, sum } from '#lib/list.ts';
import { dealerOf, type Table } from './table.ts';

/** A number for each player, by their index. There is none for one who has not entered any. */
export type Counts = (number | null)[];

export interface Round {
  guesses: Counts;
  tricks: Counts;
}

/** A round that is not closed, as far as it is entered. */
export interface OpenRound extends Round {
  /** The furthest that it has been played. Taking back does not lower this. */
  reached?: 'guessed' | 'closed';
}

/** Replaces a closed round that was damaged in storage. It scores nothing until corrected. */
export const BLANK_ROUND: Round = { guesses: [], tricks: [] };

export function withCount(counts: Counts, player: number, count: number): Counts {
  const length = Math.max(counts.length, player + 1);
  return range(length).map((index) => (index === player ? count : (counts[index] ?? null)));
}

// A round that was taken back has fewer cards than before if the game's length has changed since.
export const guessOf = (round: Round, { cards }: Table, player: number): number =>
  Math.min(cards, round.guesses[player] ?? 0);

/** Tricks start at the guess, and follow it until they are entered. */
export const tricksOf = (round: Round, table: Table, player: number): number =>
  Math.min(table.cards, round.tricks[player] ?? guessOf(round, table, player));

/** The round with a guess and tricks written down for those at the table, and for nobody else. */
export function filledIn(round: Round, table: Table): Round {
  const counts = (countOf: typeof guessOf): Counts =>
    range(Math.max(...table.seats) + 1).map((player) =>
      table.seats.includes(player) ? countOf(round, table, player) : null,
    );
  return { guesses: counts(guessOf), tricks: counts(tricksOf) };
}

export function guessedBy(players: readonly number[], round: Round, table: Table): number {
  return sum(players.map((player) => guessOf(round, table, player)));
}

/** By how many tricks the table is over (above zero) or under. */
export const surplusOf = (round: Round, table: Table): number =>
  guessedBy(table.seats, round, table) - table.cards;

/** The guess that the dealer may not make, given the others. */
export function forbiddenGuess(round: Round, table: Table): number | undefined {
  const left = guessOf(round, table, dealerOf(table)) - surplusOf(round, table);
  return table.rules.evenGuesses || left < 0 ? undefined : left;
}

/** How many tricks nobody has been given. Below zero, there are too many. */
export const missingTricks = (round: Round, table: Table): number =>
  table.cards - sum(table.seats.map((player) => tricksOf(round, table, player)));

export function tricksAddUp(round: Round, table: Table): boolean {
  const missing = missingTricks(round, table);
  return missing === 0 || (table.rules.lostTrick && missing === 1);
}
