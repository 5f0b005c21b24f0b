// Two cards for a whole room. Teams call out, and whoever runs the screen gives the points.
import { cardsAfter, SHARED_PAIR } from '../table-cards.ts';
import { scoreOf, winnerOf, type Table } from '../table.ts';
import { firstToTarget } from './first-to-target.ts';
import type { Game, Scored } from './game.ts';

const sharedPair = firstToTarget(SHARED_PAIR, {
  page: 'party',
  seatCounts: [2, 3, 4, 5, 6],
  hasWaits: false,
});

/** The team with more points than any other. Only such a team can win a game that ends early. */
export function leaderOf(game: Scored): number | undefined {
  const scores = game.names.map((_, seat) => scoreOf(game, seat));
  const most = Math.max(...scores);
  return scores.indexOf(most) === scores.lastIndexOf(most) ? scores.indexOf(most) : undefined;
}

export const bigScreen: Game<Table> = {
  ...sharedPair,
  // Nothing limits the pairs that go to nobody. This allows for one with every point.
  mostAnswers: (terms, seatCount) => 2 * sharedPair.mostAnswers(terms, seatCount),
  start(deck, setup, progress) {
    // No team has a card of its own, so none has an easier one.
    const table = sharedPair.start(deck, { ...setup, shown: [] }, progress);
    const { passes } = progress;
    if (!passes) return table;
    // A shared pair changes in the same way whoever takes it, so the passes can come last.
    const cards = passes.reduce((before) => cardsAfter(deck, before, 0), table.cards);
    return { ...table, cards, passes };
  },
  progress: ({ points, sitOuts, passes }) => ({ points, sitOuts, passes }),
  standings: (game) =>
    sharedPair
      .standings(game)
      .map((one, seat) => (game.isTimeUp ? { ...one, hasWon: seat === leaderOf(game) } : one)),

  referee(game, call) {
    const { points, passes = [] } = game;
    if (game.isTimeUp)
      return { points, passes, isTimeUp: call.type === 'take-back' ? undefined : true };
    if (call.type === 'take-back') {
      return passes.at(-1) === points.length
        ? { points, passes: passes.slice(0, -1) }
        : { points: points.slice(0, -1), passes };
    }
    if (winnerOf(game) !== undefined) return { points, passes };
    if (call.type === 'end')
      return { points, passes, isTimeUp: leaderOf(game) !== undefined || undefined };
    if (call.type !== 'point') return { points, passes: [...passes, points.length] };
    const isSeated = call.seat in game.names;
    return { points: isSeated ? [...points, { seat: call.seat, ms: 0 }] : points, passes };
  },
};
