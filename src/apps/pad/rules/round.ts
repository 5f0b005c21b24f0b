import { range, sum } from '../../../lib/list.ts';

const PACK = 60;

export const HOUSE_RULES = ['evenGuesses', 'lostTrick', 'quick'] as const;

/**
 * `evenGuesses`: the guesses may add up to the tricks. `lostTrick`: one trick a round may go to
 * nobody. `quick`: there are no Deal and Play screens.
 */
export type HouseRules = Record<(typeof HOUSE_RULES)[number], boolean>;

export const PLAIN_RULES: HouseRules = { evenGuesses: false, lostTrick: false, quick: false };

/** Both lists are in seat order. A round's number, from 1, is also its cards and its tricks. */
export interface Round {
  guesses: number[];
  tricks: number[];
}

/** Holds the place of a round that was damaged in storage. It scores nothing until corrected. */
export const LOST_ROUND: Round = { guesses: [], tricks: [] };

export function blankRound(seats: number): Round {
  const zeros = range(seats).fill(0);
  return { guesses: zeros, tricks: zeros };
}

/** Whether a round has a possible guess and a possible count of tricks for every seat. */
export function fits({ guesses, tricks }: Round, number: number, seats: number): boolean {
  return [guesses, tricks].every((list) => list.length === seats && list.every((n) => n <= number));
}

export const roundsFor = (seats: number): number => PACK / seats;

export const dealerOf = (number: number, seats: number): number => (number - 1) % seats;

/** The seat whose guess comes at a turn, counted from 0. */
export const guesserOf = (number: number, seats: number, turn: number): number =>
  (number + turn) % seats;

/** The seats clockwise from the dealer's left, so the dealer comes last. */
export function guessOrder(number: number, seats: number): number[] {
  return range(seats).map((turn) => guesserOf(number, seats, turn));
}

/** The guess that the dealer may not make, given the others. */
export function forbiddenGuess(
  guesses: readonly number[],
  number: number,
  rules: HouseRules,
): number | undefined {
  const dealer = dealerOf(number, guesses.length);
  const left = number - sum(guesses.filter((_, seat) => seat !== dealer));
  return rules.evenGuesses || left < 0 ? undefined : left;
}

/** The sum of the first `turns` guesses, in the order they are made. */
export function guessedSoFar({ guesses }: Round, number: number, turns: number): number {
  const seats = guessOrder(number, guesses.length).slice(0, turns);
  return sum(seats.map((seat) => guesses[seat] ?? 0));
}

/** By how many tricks the table is over (above zero) or under. */
export const surplusOf = ({ guesses }: Round, number: number): number => sum(guesses) - number;

export function guessesAllowed(round: Round, number: number, rules: HouseRules): boolean {
  return rules.evenGuesses || surplusOf(round, number) !== 0;
}

/** How many tricks nobody has been given. Below zero, there are too many. */
export const missingTricks = ({ tricks }: Round, number: number): number => number - sum(tricks);

export function tricksAllowed(round: Round, number: number, rules: HouseRules): boolean {
  const missing = missingTricks(round, number);
  return missing === 0 || (rules.lostTrick && missing === 1);
}

export function score(guess: number, tricks: number): number {
  return guess === tricks ? 20 + 10 * tricks : -10 * Math.abs(guess - tricks);
}
