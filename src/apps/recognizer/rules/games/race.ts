// A race: the same cards for everybody, each at their own pace.
import { range } from '#lib/list.ts';
import { scoreOf, type Find } from '../table.ts';
import { ownDeal, type Game } from './game.ts';

interface Race {
  seed: number;
  seatCount: number;
  answers: string[];
  turnedAt: number;
  points: Find[];
}

/** The first card is only there to be matched. */
const goalOf = (cardCount: number): number => cardCount - 1;

export const race: Game<Race> = {
  page: 'room',
  seatCounts: [1],
  lengths: [10, 20, 50],
  hasMiddle: false,
  hasWaits: false,
  isSelfPaced: true,
  goalOf,
  mostAnswers: ({ target }) => goalOf(target),

  start(deck, { seed, target, waitsMs }, { points }) {
    const { answers } = ownDeal(deck, seed, target);
    return { seed, seatCount: waitsMs.length, answers, turnedAt: Infinity, points };
  },
  move(deck, state, event) {
    if (event.type === 'turn') return { ...state, turnedAt: event.at };
    if (event.type !== 'press' || race.verdictOf(deck, state, event) !== 'match') return state;
    const find = { seat: event.seat, ms: event.at - state.turnedAt };
    return { ...state, points: [...state.points, find] };
  },
  verdictOf(deck, state, { seat, symbol, at }) {
    const answer = race.answerFor(deck, state, seat);
    if (answer === undefined || at < state.turnedAt) return undefined;
    return symbol === answer ? 'match' : 'wrong';
  },
  answerFor: (_deck, state, seat) => state.answers[scoreOf(state, seat)],
  dueAt: ({ turnedAt }, now) => (now < turnedAt ? turnedAt : Infinity),
  view({ seed, seatCount, answers, turnedAt, points }, now) {
    const seats = range(seatCount).map((seat) => {
      const score = scoreOf({ points }, seat);
      return { score, isFaceUp: now >= turnedAt, isDone: score === answers.length, sitsOutMs: 0 };
    });
    return { cards: { lying: [], seed }, turnedAt, seats, isOver: seats.every((s) => s.isDone) };
  },
  nextCards: () => [],
  progress: ({ points }) => ({ points, sitOuts: [] }),
  standings: (game) =>
    game.names.map((_, seat) => {
      const score = scoreOf(game, seat);
      return { score, hasWon: score === goalOf(game.target) };
    }),
};
