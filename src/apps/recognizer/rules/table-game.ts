// A game on one device, as it is stored, and the figures of its ending.
import { range } from '../../../lib/list.ts';
import { nameKey } from '../../../lib/name.ts';
import type { DealVersion } from './deal.ts';
import { sizeOf, type DeckRecipe } from './own/recipe.ts';
import type { SymbolsACard } from './small-decks.ts';
import { scoreOf, winnerOf, type Find, type Target } from './table.ts';

export const SEAT_COUNTS = [2, 3, 4] as const;

/** What a set-up decides. */
export interface GameOrder {
  /** By seat. Empty where a player gave none. */
  names: string[];
  /** By seat, in seconds. A seat that has none does not wait. */
  waits: number[];
  deck: DeckRecipe;
  target: Target;
}

export interface TableGame extends GameOrder {
  seed: number;
  dealVersion: DealVersion;
  startedAt: number;
  /** A find of 0 ms was not timed. */
  points: Find[];
}

/** A finished game. */
export interface Played extends Omit<TableGame, 'deck' | 'dealVersion'> {
  symbolsACard?: SymbolsACard;
}

export function playedOf({
  names,
  waits,
  deck,
  target,
  seed,
  startedAt,
  points,
}: TableGame): Played {
  return { names, waits, symbolsACard: sizeOf(deck), target, seed, startedAt, points };
}

type Game = Pick<Played, 'names' | 'waits' | 'points'>;

export const seatsOf = ({ names }: Pick<Game, 'names'>): number[] => range(names.length);

export const waitOf = ({ waits }: Pick<Game, 'waits'>, seat: number): number => waits[seat] ?? 0;

export const scoresIn = (game: Game): number[] => seatsOf(game).map((seat) => scoreOf(game, seat));

/** How long a seat's card had been face up when a point was taken. */
export const lookedMs = (game: Game, seat: number, { ms }: Find): number =>
  ms - 1000 * waitOf(game, seat);

export function fastestMs(game: Game, seat: number): number | undefined {
  const finds = game.points.filter((point) => point.seat === seat && point.ms > 0);
  return finds.length > 0
    ? Math.min(...finds.map((find) => lookedMs(game, seat, find)))
    : undefined;
}

const LONGEST_BREAK_MS = 45 * 60_000;

/** The games that the same players have played in a row, ending with this one. */
export function sittingOf(history: readonly Played[], game: Played): Played[] {
  const seating = ({ names }: Played): string => JSON.stringify(names.map(nameKey));
  const sitting = [game];
  let next = game;
  for (const earlier of history.filter(({ startedAt }) => startedAt < game.startedAt).reverse()) {
    if (seating(earlier) !== seating(game)) break;
    if (next.startedAt - earlier.startedAt > LONGEST_BREAK_MS) break;
    sitting.unshift((next = earlier));
  }
  return sitting;
}

export const winsIn = (sitting: readonly Played[], seat: number): number =>
  sitting.filter((game) => winnerOf(game) === seat).length;
