// Shed: a pile each. The first to find their match lays their top card on the middle one.
import { range } from '#lib/list.ts';
import { pointsToGo, winnerOf, type Setup, type Table } from '../table.ts';
import { firstToTarget, mostPoints } from './first-to-target.ts';
import type { Game } from './game.ts';

/** The cards that each seat starts with. */
export const pilesOf = (
  { piles, target }: Pick<Setup, 'piles' | 'target'>,
  seatCount: number,
): number[] => range(seatCount).map((seat) => piles?.[seat] || target);

const laying = firstToTarget(
  { comparesWith: 'middle', newCardPath: ['own', 'other'] },
  { page: 'party', seatCounts: [2, 3, 4], hasWaits: true },
);

/** A seat's score is the cards that it has left, and the first with none wins. */
export const shed: Game<Table> = {
  ...laying,
  hasPiles: true,
  mostAnswers: (terms, seatCount) => mostPoints(pilesOf(terms, seatCount)),
  start: (deck, setup, progress) => ({
    ...laying.start(deck, setup, progress),
    goals: pilesOf(setup, setup.waitsMs.length),
  }),
  view(table, now) {
    const view = laying.view(table, now);
    const seats = view.seats.map((each, seat) => ({ ...each, score: pointsToGo(table, seat) }));
    return { ...view, seats };
  },
  standings(game) {
    const score = { ...game, goals: pilesOf(game, game.names.length) };
    return game.names.map((_, seat) => ({
      score: pointsToGo(score, seat),
      hasWon: winnerOf(score) === seat,
    }));
  },
};
