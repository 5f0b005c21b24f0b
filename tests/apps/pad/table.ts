import * as fc from 'fast-check';
import { newGame, spotOf } from '../../../src/apps/pad/rules/game.ts';
import { join } from '../../../src/apps/pad/rules/players.ts';
import { PLAIN_RULES } from '../../../src/apps/pad/rules/round.ts';
import { adjust, goOn } from '../../../src/apps/pad/rules/moves.ts';
import { range, sum } from '../../../src/lib/list.ts';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dora', 'Eli', 'Finn'];

export const playersOf = (seats) => NAMES.slice(0, seats).reduce(join, []);

export const gameOf = (seats, rules = {}, id = 1) =>
  newGame({ players: playersOf(seats), rules: { ...PLAIN_RULES, ...rules } }, id, 1000);

/** Steps every seat to its value on the screen that is showing. */
export function enter(game, values) {
  const { stage, round } = spotOf(game);
  const shown = stage === 'guess' ? round.guesses : round.tricks;
  return values.reduce((next, value, seat) => adjust(next, seat, value - shown[seat]), game);
}

export function goOnTo(game, stage) {
  let next = game;
  while (spotOf(next).stage !== stage) {
    if (goOn(next) === next) throw new Error(`Stuck before ${stage}`);
    next = goOn(next);
  }
  return next;
}

export function playRound(game, { guesses, tricks }) {
  return goOn(enter(goOnTo(enter(goOnTo(game, 'guess'), guesses), 'results'), tricks));
}

export const play = (game, rounds) => rounds.reduce(playRound, game);

/** Round `number` as it can go under the plain rules, and so under any. */
export function anyRound(number, seats) {
  const list = (length, max) => fc.array(fc.nat(max), { minLength: length, maxLength: length });
  return fc.record({
    guesses: list(seats, number).filter((guesses) => sum(guesses) !== number),
    tricks: list(number, seats - 1).map((winners) =>
      range(seats).map((seat) => winners.filter((winner) => winner === seat).length),
    ),
  });
}

/** A new game and, from one round to all of them, how it will go. */
export const anyEvening = fc.integer({ min: 3, max: 6 }).chain((seats) =>
  fc.record({
    start: fc
      .record({ evenGuesses: fc.boolean(), lostTrick: fc.boolean(), quick: fc.boolean() })
      .map((rules) => gameOf(seats, rules)),
    rounds: fc
      .integer({ min: 1, max: 60 / seats })
      .chain((count) => fc.tuple(...range(count).map((index) => anyRound(index + 1, seats)))),
  }),
);
