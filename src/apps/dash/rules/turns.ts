// Take turns: who is to play, and who has which pairs. All of it follows from the round's misses.
import { itemAt, range } from '#lib/list.ts';
import type { Round } from './game.ts';
import { FEWEST_PAIRS } from './levels.ts';

export const PLAYER_COUNTS = [1, 2, 3, 4] as const;
export const PAIR_COUNTS = range(9).map((more) => FEWEST_PAIRS + more);

/** Each seat's colour and mascot. None is violet, like the cards' backs. */
export const lookAt = (seat: number): number => itemAt([0, 1, 4, 5], seat);

export interface Turns {
  /** By seat. Empty for a player who gave none. */
  names: string[];
  pairs: number;
  /** The seat that begins. */
  first: number;
}

const seatAfter = ({ names, first }: Turns, misses: number): number =>
  (first + misses) % names.length;

export const seatToPlay = (turns: Turns, round: Round): number => seatAfter(turns, round.misses);

/** The seat that matched a card. */
export function ownerOf(turns: Turns, round: Round, card: number): number | undefined {
  const misses = round.missesAtMatch[Math.floor(round.matched.indexOf(card) / 2)];
  return misses === undefined ? undefined : seatAfter(turns, misses);
}

export const pairsBySeat = (turns: Turns, round: Round): number[] =>
  turns.names.map(
    (_, seat) => round.missesAtMatch.filter((misses) => seatAfter(turns, misses) === seat).length,
  );

/** The seats with the most pairs. */
export function winnersOf(turns: Turns, round: Round): number[] {
  const pairs = pairsBySeat(turns, round);
  return [...pairs.keys()].filter((seat) => pairs[seat] === Math.max(...pairs));
}

/** The same players again, with the next one to begin. */
export const rematchOf = (turns: Turns): Turns => ({ ...turns, first: seatAfter(turns, 1) });
