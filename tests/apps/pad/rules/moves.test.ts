import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { endEarly, isOver, spotOf } from '../../../../src/apps/pad/rules/game.ts';
import { dealerOf } from '../../../../src/apps/pad/rules/round.ts';
import { standingsOf } from '../../../../src/apps/pad/rules/standings.ts';
import { adjust, goOn, startCorrection, takeBack } from '../../../../src/apps/pad/rules/moves.ts';
import { anyEvening, anyRound, enter, gameOf, goOnTo, play } from '../table.ts';

const correct = (game, number, { guesses, tricks }) =>
  goOn(enter(goOn(enter(startCorrection(game, number), guesses)), tricks));

/** Every step of a game as the main button left it, from the first to the last. */
function stepsOf(start, rounds) {
  const left = [];
  let game = start;
  while (game.rounds.length < rounds.length) {
    const { guesses, tricks } = rounds[game.rounds.length];
    if (game.stage === 'guess') game = enter(game, guesses);
    if (game.stage === 'results') game = enter(game, tricks);
    left.push(game);
    game = goOn(game);
  }
  return [...left, game];
}

test('correcting an earlier round gives the same state as having entered it right', async () => {
  const slips = anyEvening.chain(({ start, rounds }) =>
    fc.nat(rounds.length - 1).chain((index) =>
      fc.record({
        start: fc.constant(start),
        rounds: fc.constant(rounds),
        index: fc.constant(index),
        wrong: anyRound(index + 1, start.players.length),
        stepsLater: fc.nat(start.players.length),
      }),
    ),
  );
  await fc.assert(
    fc.property(slips, ({ start, rounds, index, wrong, stepsLater }) => {
      const later = (game) => Array.from({ length: stepsLater }).reduce(goOn, game);
      const slipped = later(play(start, rounds.with(index, wrong)));
      expect(correct(slipped, index + 1, rounds[index])).toEqual(later(play(start, rounds)));
    }),
  );
});

test('taking back any number of steps never changes who dealt', async () => {
  await fc.assert(
    fc.property(anyEvening, ({ start, rounds }) => {
      const steps = stepsOf(start, rounds);
      let game = steps.pop();
      for (const earlier of steps.reverse()) {
        game = takeBack(game);
        const { number, stage, turn, round } = spotOf(game);
        expect([number, stage, turn]).toEqual([
          earlier.rounds.length + 1,
          earlier.stage,
          earlier.turn,
        ]);
        const dealer = game.players[dealerOf(number, game.players.length)];
        expect(dealer).toBe(start.players[earlier.rounds.length % start.players.length]);
        expect(round).toEqual(rounds[number - 1]);
      }
      expect(takeBack(game)).toBe(game);
    }),
    { numRuns: 40 },
  );
});

test('no order of presses closes a round that breaks the rules', async () => {
  const press = fc.oneof(
    { weight: 6, arbitrary: fc.constant(goOn) },
    { weight: 1, arbitrary: fc.constant(takeBack) },
    { weight: 1, arbitrary: fc.nat(4).map((number) => (game) => startCorrection(game, number)) },
    {
      weight: 6,
      arbitrary: fc.tuple(fc.nat(2), fc.constantFrom(-1, 1)).map(
        ([seat, by]) =>
          (game) =>
            adjust(game, seat, by),
      ),
    },
  );
  const total = (list) => list.reduce((a, b) => a + b);
  await fc.assert(
    fc.property(fc.array(press, { minLength: 300, maxLength: 400 }), (presses) => {
      const start = play(gameOf(3), [{ guesses: [0, 0, 0], tricks: [1, 0, 0] }]);
      const { rounds } = presses.reduce((game, move) => move(game), start);
      expect(rounds.map(({ tricks }) => total(tricks))).toEqual(rounds.map((_, n) => n + 1));
      expect(rounds.filter(({ guesses }, n) => total(guesses) === n + 1)).toEqual([]);
    }),
  );
});

const ONE_ROUND = play(gameOf(3), [{ guesses: [1, 0, 1], tricks: [1, 0, 0] }]);

test('a correction passes the same checks, and counts only once it is saved', () => {
  const even = enter(startCorrection(ONE_ROUND, 1), [1, 0, 0]);
  expect(goOn(even)).toBe(even);
  const short = enter(goOn(enter(even, [0, 0, 0])), [0, 0, 0]);
  expect(goOn(short)).toBe(short);
  expect(standingsOf(short)).toEqual(standingsOf(ONE_ROUND));
  expect(takeBack(takeBack(short))).toEqual(ONE_ROUND);
});

test('an early end counts the closed rounds only, and can be taken back', () => {
  const midRound = enter(goOnTo(ONE_ROUND, 'guess'), [2, 2, 2]);
  const ended = endEarly(midRound);
  expect(isOver(ended)).toBe(true);
  expect(standingsOf(ended).map(({ total }) => total)).toEqual([30, 20, -10]);
  expect(takeBack(ended)).toEqual(midRound);
  expect(endEarly(gameOf(3))).toBeUndefined();
});
