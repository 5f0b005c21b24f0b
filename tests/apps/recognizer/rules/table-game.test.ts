import { expect, it } from 'vitest';
import { builtIn } from '#decks/rules/recipe.ts';
import { range } from '#lib/list.ts';
import { MAIN_DECK as deck } from '#recognizer/rules/deck.ts';
import { shed } from '#recognizer/rules/games/shed.ts';
import { gainMs } from '#recognizer/rules/games/team-up.ts';
import { bestOf, isFinished, scoresIn, winnerIn } from '#recognizer/rules/table-game.ts';

const findsBy = (...seats) => seats.map((seat) => ({ seat, ms: 2000 }));

it('lets Shed be won by the smaller pile, with fewer finds', () => {
  const game = { kind: 'shed', names: ['Mama', 'Mia'], target: 10, piles: [0, 2] };
  const standing = (...seats) => {
    const now = { ...game, points: findsBy(...seats) };
    return [scoresIn(now), winnerIn(now)];
  };
  expect(standing(0, 0, 0, 1)).toEqual([[7, 1], undefined]);
  expect(standing(0, 0, 0, 1, 1)).toEqual([[7, 0], 1]);
});

it('lays the finder’s card on the middle, and gives a dead heat to the larger pile', () => {
  const setup = { seed: 3, target: 5, piles: [5, 8], waitsMs: [0, 0] };
  const before = shed.start(deck, setup, { points: findsBy(1), sitOuts: [] });
  const press = (seat) => ({
    type: 'press',
    seat,
    symbol: shed.answerFor(deck, before, seat),
    at: 9,
  });
  const events = [{ type: 'turn', at: 0 }, press(0), press(1), { type: 'settle', at: 9 }];
  const after = events.reduce((table, event) => shed.move(deck, table, event), before);
  const { cards, seats } = shed.view(after, 9);
  expect(seats.map(({ score }) => score)).toEqual([5, 6]);
  expect([cards.lying[0], cards.lying[2]]).toEqual(before.cards.lying.slice(0, 2));
});

it('puts back a little less time with each turn of Team up', () => {
  expect([1, 2, 3, 10, 50].map(gainMs)).toEqual([4000, 3800, 3610, 2521, 324]);
});

it('keeps a best for the same players with the same help and deck, however they sit', () => {
  const order = { kind: 'team-up', names: ['Mama', 'Mia'], waits: [], target: 30, shown: [0, 3] };
  const played = (turns, more) => {
    const points = findsBy(0, ...range(turns).flatMap(() => [0, 1]));
    return { ...order, points, isTimeUp: true, symbolsACard: 8, ...more };
  };
  const history = [
    played(4),
    played(7, { names: ['mia', 'Mama'], shown: [3] }),
    played(5),
    played(20, { shown: [3, 0] }),
    played(21, { names: ['Mama', 'Ben'] }),
    played(22, { symbolsACard: 4 }),
    played(23, { deckName: 'French' }),
    played(24, { levels: [0, 8] }),
  ];
  expect([isFinished(history[0]), winnerIn(history[0])]).toEqual([true, undefined]);
  expect(bestOf(history, { ...order, deck: builtIn(8) })).toBe(7);
  expect(bestOf(history, { ...order, deck: builtIn(6) })).toBeUndefined();
});
