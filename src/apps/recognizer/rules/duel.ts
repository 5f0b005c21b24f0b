import { least } from '../../../lib/list.ts';
import { deal, type Deal, type DealVersion } from './deal.ts';
import { MAIN_DECK } from './deck.ts';

export const TARGETS = [5, 10, 15] as const;
export type Target = (typeof TARGETS)[number];

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export interface Duel {
  /** Empty where a player gave none. */
  names: [string, string];
  target: Target;
  seed: number;
  dealVersion: DealVersion;
  startedAt: number;
  /** Who took each point. */
  points: Side[];
}

/** A correct press. */
export interface Claim {
  side: Side;
  at: number;
}

export const SIT_OUT_MS = 1000;

/** Enough cards for the longest duel, which is won by one point. */
export const dealFor = ({ dealVersion, seed, target }: Duel): Deal =>
  deal({ deck: MAIN_DECK, dealVersion, seed, cardCount: 2 * target });

export const scoreOf = ({ points }: Duel, side: Side): number =>
  points.filter((taker) => taker === side).length;

export const winnerOf = (duel: Duel): Side | undefined =>
  SIDES.find((side) => scoreOf(duel, side) >= duel.target);

/** Which card of the deal lies before a side. The new card goes to each side in turn. */
export function cardBefore(side: Side, point: number): number {
  return point + ((point + side) % 2);
}

/** Gives the point to the earliest claim. A dead heat goes to whoever is behind. */
export function settle(duel: Duel, claims: readonly Claim[]): Duel {
  const behindFirst = [...claims].sort((a, b) => scoreOf(duel, a.side) - scoreOf(duel, b.side));
  const first = least(behindFirst, ({ at }) => at);
  if (!first || winnerOf(duel) !== undefined) return duel;
  return { ...duel, points: [...duel.points, first.side] };
}
