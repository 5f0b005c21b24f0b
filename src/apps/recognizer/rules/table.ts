// The rules of every game in which several players race for one point at a time.
// Times are milliseconds on any one clock. The caller keeps the timers.
import { itemAt, least } from '#lib/list.ts';
import type { Deck } from './deck.ts';
import type { Verdict } from './press.ts';
import {
  afterFind,
  afterNewCards,
  afterWrongPress,
  msLeft,
  NO_SIT_OUT,
  type SitOut,
} from './sit-out.ts';
import {
  answerFor,
  answersOf,
  cardsAfter,
  firstCards,
  type Seating,
  type TableCards,
} from './table-cards.ts';

export const TARGETS = [5, 10, 15] as const;

/** For this long after a point, a press was meant for the cards before. */
export const GRACE_MS = 350;
/** A slower finger may take this long to reach the answer that it had found. */
export const LATE_FIND_MS = 800;

/** A correct press. The one that wins is a point. */
export interface Find {
  seat: number;
  /** Since the cards were turned, with the seat's wait. */
  ms: number;
}

/** What sets one seat apart from another. Each list is by seat, and may be short or missing. */
export interface SeatTerms {
  /** The symbols on an easier card. With 0 or none, the card is whole. */
  shown?: number[];
  /** The computer's level. With 0 or none, a person plays. */
  levels?: number[];
  /** The cards in the pile, in a game that has piles. With 0 or none, as many as the game's length. */
  piles?: number[];
}

export const LARGEST_PILE = 30;

export interface Setup extends SeatTerms {
  seed: number;
  target: number;
  /** One for each seat: how long its card stays face down after each turn. */
  waitsMs: readonly number[];
}

/** What has happened in a game. With its set-up, the rest follows from this. */
export interface Progress {
  points: Find[];
  /** By seat. A seat that has none has made no wrong press. */
  sitOuts: SitOut[];
  /** Set by a game that its clock has ended, which the points alone cannot show. */
  isTimeUp?: boolean;
  /** In a game against the computer, how long the cards have lain face up. */
  lookedMs?: number;
  /** Of a game against a clock: the time left, and how many cards to deal before going on. */
  clock?: { leftMs: number; deals: number };
  /** For each pair that a referee gave to nobody: how many points had been given before it. */
  passes?: number[];
}

export interface Table extends Progress {
  target: number;
  /** By seat, where the points that win are not `target` for all. */
  goals?: readonly number[];
  waitsMs: readonly number[];
  cards: TableCards;
  /** When the cards were turned, or will be. Null until that is known. */
  turnedAt: number | null;
  /** Each seat's answer before the cards changed under the players' fingers. */
  lastAnswers: string[] | null;
  /** The correct presses on these cards, until they are settled. */
  claims: Find[];
}

export interface TablePress {
  seat: number;
  symbol: string;
  /** For a player on another device: `turnedAt` plus the time that their device measured. */
  at: number;
}

export type TableEvent =
  /** Turns the cards at a time, which may lie ahead: after a countdown, or a pause between points. */
  | { type: 'turn'; at: number }
  | ({ type: 'press' } & TablePress)
  /** Gives the point to the best claim, and turns the next cards at once. */
  | { type: 'settle'; at: number }
  /** Takes back the claim of a player who has been removed. */
  | { type: 'withdraw'; seat: number }
  /** The time that the game's `dueAt` named has come. */
  | { type: 'tick'; at: number };

/** A table with its cards face down: a new one, or one that goes on from the points so far. */
export function openTable(
  deck: Deck,
  { seating, seed, target, waitsMs, shown }: Setup & { seating: Seating },
  { points, sitOuts }: Progress = { points: [], sitOuts: [] },
): Table {
  const first = firstCards(deck, { seating, seatCount: waitsMs.length, seed, shown });
  return {
    target,
    waitsMs,
    cards: points.reduce((cards, { seat }) => cardsAfter(deck, cards, seat), first),
    points,
    turnedAt: null,
    lastAnswers: null,
    claims: [],
    sitOuts: waitsMs.map((_, seat) => sitOuts[seat] ?? NO_SIT_OUT),
  };
}

interface Score extends Pick<Table, 'target' | 'goals'> {
  points: readonly Pick<Find, 'seat'>[];
}

export const scoreOf = ({ points }: Pick<Score, 'points'>, seat: number): number =>
  points.filter((point) => point.seat === seat).length;

/** The points that a seat still needs. */
export const pointsToGo = (score: Score, seat: number): number =>
  (score.goals?.[seat] ?? score.target) - scoreOf(score, seat);

export function winnerOf(score: Score): number | undefined {
  const seat = score.points.at(-1)?.seat;
  return seat !== undefined && pointsToGo(score, seat) <= 0 ? seat : undefined;
}

export function isFaceUp({ turnedAt, waitsMs }: Table, seat: number, at: number): boolean {
  return turnedAt !== null && at >= turnedAt + itemAt(waitsMs, seat);
}

/** What a press comes to. One that is ignored has no verdict. */
export function verdictOf(table: Table, { seat, symbol, at }: TablePress): Verdict | undefined {
  const { turnedAt, lastAnswers, claims } = table;
  if (turnedAt === null || !(seat in table.waitsMs) || winnerOf(table) !== undefined) return;
  if (!isFaceUp(table, seat, at) || msLeft(itemAt(table.sitOuts, seat), at) > 0) return;
  if (claims.some((claim) => claim.seat === seat)) return;
  if (lastAnswers && at - turnedAt < GRACE_MS) return;
  if (symbol === answerFor(table.cards, seat)) return 'match';
  // The finger of whoever took the point has arrived. For them this would be a free guess.
  const isLate = symbol === lastAnswers?.[seat] && table.points.at(-1)?.seat !== seat;
  return isLate && at - turnedAt < LATE_FIND_MS ? undefined : 'wrong';
}

function press(table: Table, pressed: TablePress): Table {
  const { seat, at } = pressed;
  const verdict = verdictOf(table, pressed);
  if (!verdict || table.turnedAt === null) return table;
  const sitOut = itemAt(table.sitOuts, seat);
  if (verdict === 'wrong')
    return { ...table, sitOuts: table.sitOuts.with(seat, afterWrongPress(sitOut, at)) };
  return {
    ...table,
    claims: [...table.claims, { seat, ms: at - table.turnedAt }],
    sitOuts: table.sitOuts.with(seat, afterFind(sitOut)),
  };
}

/** The earliest claim. A dead heat goes to whoever is behind, then to whoever scored longest ago. */
function bestClaim(table: Table): Find | undefined {
  const lastPointOf = ({ seat }: Find): number =>
    table.points.findLastIndex((point) => point.seat === seat);
  const behindFirst = table.claims.toSorted(
    (a, b) =>
      pointsToGo(table, b.seat) - pointsToGo(table, a.seat) ||
      lastPointOf(a) - lastPointOf(b) ||
      a.seat - b.seat,
  );
  return least(behindFirst, ({ ms }) => ms);
}

/** Turns the next cards at once, as they lie after this seat has taken a point. */
export const withNextCards = (deck: Deck, table: Table, taker: number, at: number): Table => ({
  ...table,
  cards: cardsAfter(deck, table.cards, taker),
  turnedAt: at,
  lastAnswers: answersOf(table.cards),
  claims: [],
  sitOuts: table.sitOuts.map(afterNewCards),
});

function settle(deck: Deck, table: Table, at: number): Table {
  const claim = bestClaim(table);
  if (!claim) return table;
  const points = [...table.points, { seat: claim.seat, ms: Math.round(claim.ms) }];
  return { ...withNextCards(deck, table, claim.seat, at), points };
}

/** The table after an event. It is the same object if the event changes nothing. */
export function play(deck: Deck, table: Table, event: TableEvent): Table {
  switch (event.type) {
    case 'turn':
      return { ...table, turnedAt: event.at, lastAnswers: null, claims: [] };
    case 'press':
      return press(table, event);
    case 'settle':
      return settle(deck, table, event.at);
    case 'withdraw':
      return { ...table, claims: table.claims.filter(({ seat }) => seat !== event.seat) };
    case 'tick':
      return table;
  }
}
