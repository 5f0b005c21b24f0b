// The games in which the first correct press takes a point, until somebody has enough.
import { range, sum } from '#lib/list.ts';
import { msLeft } from '../sit-out.ts';
import { answerFor, cardsAfter, SHARED_PAIR, type Seating } from '../table-cards.ts';
import {
  isFaceUp,
  openTable,
  play,
  scoreOf,
  TARGETS,
  verdictOf,
  winnerOf,
  type Table,
} from '../table.ts';
import type { Game } from './game.ts';

/** The most points that a game can see: every seat is one short of its goal, and then one wins. */
export const mostPoints = (goals: readonly number[]): number => sum(goals) - goals.length + 1;

export function firstToTarget(
  seating: Seating,
  offer: Pick<Game, 'page' | 'seatCounts' | 'hasWaits'>,
): Game<Table> {
  return {
    ...offer,
    lengths: TARGETS,
    hasMiddle: seating.comparesWith === 'middle',
    isSelfPaced: false,
    goalOf: (length) => length,
    mostAnswers: ({ target }, seatCount) => mostPoints(range(seatCount).map(() => target)),
    start: (deck, setup, progress) => openTable(deck, { ...setup, seating }, progress),
    move: (deck, table, event) => play(deck, table, event),
    verdictOf: (_deck, table, press) => verdictOf(table, press),
    answerFor: (_deck, table, seat) => answerFor(table.cards, seat),
    dueAt({ turnedAt, waitsMs, sitOuts }, now) {
      const turns = [0, ...waitsMs].map((ms) => (turnedAt ?? 0) + ms);
      const returns = sitOuts.map(({ until }) => until ?? 0);
      return Math.min(...[...turns, ...returns].filter((at) => at > now));
    },
    view(table, now) {
      const turnedAt = table.turnedAt ?? Infinity;
      const seats = table.sitOuts.map((sitOut, seat) => ({
        score: scoreOf(table, seat),
        isFaceUp: isFaceUp(table, seat, now),
        isDone: table.claims.some((claim) => claim.seat === seat),
        sitsOutMs: msLeft(sitOut, Math.max(now, turnedAt)),
      }));
      return { cards: table.cards, turnedAt, seats, isOver: winnerOf(table) !== undefined };
    },
    nextCards: (deck, { cards, waitsMs }) =>
      waitsMs.map((_, taker) => cardsAfter(deck, cards, taker)),
    progress: ({ points, sitOuts }) => ({ points, sitOuts }),
    standings: (game) =>
      game.names.map((_, seat) => ({
        score: scoreOf(game, seat),
        hasWon: winnerOf(game) === seat,
      })),
  };
}

export const FACE_TO_FACE: Seating = { comparesWith: 'rival', newCardPath: ['own'] };
export const ROUND_THE_MIDDLE: Seating = { comparesWith: 'middle', newCardPath: ['other', 'own'] };

/** Two players with a card each. Whoever takes a point gets a new card. */
export const duel = firstToTarget(FACE_TO_FACE, {
  page: 'party',
  seatCounts: [2],
  hasWaits: false,
});

/** A card each and one in the middle, which goes to whoever takes the point. */
export const collect = firstToTarget(ROUND_THE_MIDDLE, {
  page: 'party',
  seatCounts: [2, 3, 4],
  hasWaits: true,
});

/** Everybody sees the same pair. */
export const firstToFind = firstToTarget(SHARED_PAIR, {
  page: 'room',
  seatCounts: [1],
  hasWaits: false,
});
