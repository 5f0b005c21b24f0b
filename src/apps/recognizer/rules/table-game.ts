// A game on one device, as it is stored, and the figures of its ending.
import { mean, range, uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import type { DealVersion } from './deal.ts';
import type { Scored, Standing } from './games/game.ts';
import { GAMES, type GameKind } from './games/list.ts';
import { sizeOf, type DeckRecipe, type SymbolsACard } from '#decks/rules/recipe.ts';
import type { Find, Progress, SeatTerms, Setup } from './table.ts';

/** What a set-up decides. */
export interface GameOrder extends SeatTerms {
  kind: GameKind;
  /** By seat. Empty where a player gave none. */
  names: string[];
  /** By seat, in seconds. A seat that has none does not wait. */
  waits: number[];
  deck: DeckRecipe;
  target: number;
}

/** A game under way. Its sit-outs are timed from when the cards are next turned. */
export interface TableGame extends GameOrder, Progress {
  seed: number;
  dealVersion: DealVersion;
  startedAt: number;
}

/** A finished game. An early one may lack what is optional, and have finds of 0 ms: not timed. */
export interface Played extends Omit<TableGame, 'deck' | 'dealVersion' | 'sitOuts' | 'clock'> {
  symbolsACard?: SymbolsACard;
  /** Of a deck that is not built in. */
  deckName?: string;
  /** Of a kept deck or a topic. It outlasts a new name. */
  deckId?: string;
  dealVersion?: DealVersion;
  /** By seat. */
  wrongPresses?: number[];
}

export const wrongPressesIn = (game: Pick<TableGame, 'names' | 'sitOuts'>): number[] =>
  seatsOf(game).map((seat) => game.sitOuts[seat]?.wrongPresses ?? 0);

/** The terms alone, without whatever else their holder has. */
export const termsOf = ({ shown, levels, piles }: SeatTerms): SeatTerms => ({
  ...(shown && { shown }),
  ...(levels && { levels }),
  ...(piles && { piles }),
});

const deckFigures = (deck: DeckRecipe): Pick<Played, 'symbolsACard' | 'deckName' | 'deckId'> => ({
  symbolsACard: sizeOf(deck),
  ...(deck.kind === 'own' && { deckName: deck.name, deckId: deck.id ?? deck.sourceId }),
});

export function playedOf(game: TableGame): Played {
  const { kind, names, waits, target, seed, dealVersion, startedAt, points, isTimeUp } = game;
  const order = { kind, names, waits, target, ...termsOf(game) };
  const figures = { ...deckFigures(game.deck), wrongPresses: wrongPressesIn(game) };
  return { ...order, seed, dealVersion, startedAt, points, isTimeUp, ...figures };
}

/** A stored game, as its rules are started with it. */
export function setupOf(game: TableGame): Setup {
  const waitsMs = seatsOf(game).map((seat) => 1000 * waitOf(game, seat));
  return { seed: game.seed, target: game.target, waitsMs, ...termsOf(game) };
}

type Game = Pick<Played, 'names' | 'waits' | 'points'>;

export const seatsOf = ({ names }: Pick<Game, 'names'>): number[] => range(names.length);

export const waitOf = ({ waits }: Pick<Game, 'waits'>, seat: number): number => waits[seat] ?? 0;

type OfKind = Scored & { kind: GameKind };

const standingsIn = (game: OfKind): Standing[] => GAMES[game.kind].standings(game);

export const scoresIn = (game: OfKind): number[] => standingsIn(game).map(({ score }) => score);

export const isFinished = (game: OfKind): boolean =>
  !!game.isTimeUp || winnerIn(game) !== undefined;

/** The winner's seat, once the game is over. A team has none. */
export function winnerIn(game: OfKind): number | undefined {
  const seat = standingsIn(game).findIndex(({ hasWon }) => hasWon);
  return seat < 0 ? undefined : seat;
}

/** How long a seat's card had been face up when a point was taken. */
export const lookedMs = (game: Game, seat: number, { ms }: Find): number =>
  ms - 1000 * waitOf(game, seat);

function ofFinds(game: Game, seat: number, figure: (ms: number[]) => number): number | undefined {
  const finds = game.points.filter((point) => point.seat === seat && point.ms > 0);
  return finds.length > 0 ? figure(finds.map((find) => lookedMs(game, seat, find))) : undefined;
}

export const fastestMs = (game: Game, seat: number): number | undefined =>
  ofFinds(game, seat, (times) => Math.min(...times));

export const usualMs = (game: Game, seat: number): number | undefined => ofFinds(game, seat, mean);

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
  sitting.filter((game) => winnerIn(game) === seat).length;

/** Equal for teams whose scores compare: the same players with the same help and deck, in any seats. */
function teamKey(game: Omit<Played, 'seed' | 'startedAt' | 'points'>): string {
  const { kind, target, symbolsACard, deckName, deckId, names, shown, levels } = game;
  const seats = names.map((name, seat) => [nameKey(name), shown?.[seat] ?? 0, levels?.[seat] ?? 0]);
  return JSON.stringify([kind, target, symbolsACard, deckId ?? deckName, seats.sort()]);
}

const teamScore = (game: Played): number => Math.max(...scoresIn(game));

/** Each team's best game. Of equal ones it is the first. */
export function teamBests(history: readonly Played[]): Played[] {
  const games = history.filter(({ kind }) => GAMES[kind].isTeam);
  const ranked = games.map((game) => ({ game, score: teamScore(game) }));
  return uniqueBy(
    ranked.sort((a, b) => b.score - a.score).map(({ game }) => game),
    teamKey,
  );
}

/** The score that a team has to beat, if it has scored before. */
export function bestOf(history: readonly Played[], order: GameOrder): number | undefined {
  const key = teamKey({ ...order, ...deckFigures(order.deck) });
  const best = teamBests(history).find((game) => teamKey(game) === key);
  return (best && teamScore(best)) || undefined;
}
