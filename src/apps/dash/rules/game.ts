import { itemAt, sum } from '#lib/list.ts';
import { deal } from './deal.ts';
import { meaningOf, type Face } from './face.ts';
import { levelOf, MOST_PAIRS, untimed, type Mode, type Level } from './levels.ts';
import { mostPairs, type OwnCards } from './own-deck.ts';
import type { Turns } from './turns.ts';

const PEEK_MS = 800;
/** Without a clock, everybody round the table gets time to read a wrong pair. */
const TURNS_PEEK_MS = 2500;
const DOUBLE_TAP_MS = 250;
/** The match of a streak at which the points stop rising. */
export const FULL_STREAK = 6;

/** A card turned face up. Every time here is in milliseconds from the start of its round. */
interface Click {
  card: number;
  at: number;
}

export interface Round extends Level {
  number: number;
  cards: readonly Face[];
  clicks: readonly Click[];
  /** None, one, or a wrong pair. */
  up: readonly number[];
  matched: readonly number[];
  /** Matches since the last wrong pair. */
  streak: number;
  /** The wrong pairs so far, and how many there had been at each match. */
  misses: number;
  missesAtMatch: readonly number[];
  scoreBefore: number;
}

/** What tells one game from another. */
export interface Start {
  mode: Mode;
  seed: number;
  startedAt: number;
}

export interface Setup {
  mode: Mode;
  /** Classic's cards, if they are not the game's symbols. */
  own?: OwnCards;
  /** Makes Classic one board without a clock. */
  turns?: Turns;
}

/** Only these games have top scores and best times. */
export const isRanked = ({ own, turns }: Setup): boolean => !own && !turns;

export interface Game extends Start, Setup {
  phase: 'playing' | 'won' | 'over';
  round: Round;
  past: readonly Round[];
  score: number;
}

export function levelIn({ mode, own, turns }: Setup, round: number): Level {
  const most = own ? mostPairs(own) : MOST_PAIRS;
  return turns ? untimed(Math.min(turns.pairs, most)) : levelOf(mode, round, most);
}

function newRound(start: Start & Setup, number: number, scoreBefore: number): Round {
  const level = levelIn(start, number);
  const cards = deal(level, start.seed, number, start.own);
  const untouched = { clicks: [], up: [], matched: [], streak: 0, misses: 0, missesAtMatch: [] };
  return { ...level, ...untouched, number, scoreBefore, cards };
}

export function newGame({ mode, seed, startedAt, own, turns }: Start & Setup): Game {
  const start = { mode, seed, startedAt, own, turns };
  return { ...start, phase: 'playing', round: newRound(start, 1, 0), past: [], score: 0 };
}

export function nextRound(game: Game): Game {
  if (game.phase !== 'won') return game;
  const round = newRound(game, game.round.number + 1, game.score);
  return { ...game, phase: 'playing', round, past: [...game.past, game.round] };
}

export function end(game: Game): Game {
  return game.phase === 'over' ? game : { ...game, phase: 'over' };
}

/** What the match that makes a streak this long scores. */
export const pointsFor = (streak: number): number => 8 + 2 * Math.min(streak, FULL_STREAK);

export const pairsLeft = (round: Round): number => round.pairs - round.matched.length / 2;

export const deadlineOf = (round: Round): number =>
  round.allowedMs + (round.matched.length / 2) * round.refundMs;

/** For a round that is won, the time that it took. */
export const lastClickAt = (round: Round): number => round.clicks.at(-1)?.at ?? 0;

export const roundsOf = (game: Game): Round[] => [...game.past, game.round];

export const totalClicks = (game: Game): number =>
  sum(roundsOf(game).map((round) => round.clicks.length));

/** Lets time pass: a wrong pair turns back, and the deadline ends the game. */
export function wait(game: Game, at: number): Game {
  const { round } = game;
  if (game.phase !== 'playing') return game;
  if (at >= deadlineOf(round)) return end(game);
  const peekMs = game.turns ? TURNS_PEEK_MS : PEEK_MS;
  const seenEnough = round.up.length === 2 && at - lastClickAt(round) >= peekMs;
  return seenEnough ? { ...game, round: { ...round, up: [] } } : game;
}

function canTurn(round: Round, card: number, at: number): boolean {
  if (!round.cards[card] || round.matched.includes(card)) return false;
  if (card !== round.up.at(-1)) return true;
  return round.up.length === 2 && at - lastClickAt(round) > DOUBLE_TAP_MS;
}

function match(game: Game, pair: number[]): Game {
  const streak = game.round.streak + 1;
  const round = {
    ...game.round,
    up: [],
    matched: [...game.round.matched, ...pair],
    missesAtMatch: [...game.round.missesAtMatch, game.round.misses],
    streak,
  };
  const cleared = game.turns ? 'over' : 'won';
  const phase = pairsLeft(round) === 0 ? cleared : 'playing';
  return { ...game, phase, round, score: game.score + pointsFor(streak) };
}

function miss(game: Game, pair: number[]): Game {
  const round = { ...game.round, up: pair, streak: 0, misses: game.round.misses + 1 };
  return { ...game, round, score: Math.max(0, game.score - 1) };
}

export function press(before: Game, card: number, at: number): Game {
  const game = wait(before, at);
  if (game.phase !== 'playing' || !canTurn(game.round, card, at)) return game;

  const { cards, clicks, up } = game.round;
  const round = { ...game.round, up: [card], clicks: [...clicks, { card, at }] };
  const turned = { ...game, round };
  if (up.length !== 1) return turned;

  const first = itemAt(up, 0);
  const alike = meaningOf(itemAt(cards, first)) === meaningOf(itemAt(cards, card));
  return (alike ? match : miss)(turned, [first, card]);
}

/** What the latest click of a round came to. */
export function outcomeOf({ clicks, up, matched }: Round): 'turn' | 'match' | 'miss' | undefined {
  if (up.length > 0) return up.length === 1 ? 'turn' : 'miss';
  return matched.length > 0 && matched.at(-1) === clicks.at(-1)?.card ? 'match' : undefined;
}

/** The game that a start and each round's clicks lead to. A click that breaks a rule is ignored. */
export function replay(start: Start & Setup, rounds: readonly (readonly Click[])[]): Game {
  let game = newGame(start);
  for (const [index, clicks] of rounds.entries()) {
    if (index > 0 && game.phase !== 'won') break;
    game = clicks.reduce((now, { card, at }) => press(now, card, at), nextRound(game));
  }
  return game;
}
