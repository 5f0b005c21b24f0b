import * as fc from 'fast-check';
import { draftOf, objectionTo, saveDraft } from '#pad/rules/draft.ts';
import { newGame, positionOf } from '#pad/rules/game.ts';
import { READY_MADE } from '#pad/rules/kind.ts';
import { PLAIN_RULES } from '#pad/rules/table.ts';
import { goOn, setGuess, setTricks, startCorrection } from '#pad/rules/moves.ts';
import { join } from '#pad/rules/players.ts';
import { standingsOf } from '#pad/rules/standings.ts';
import { range, sum } from '#lib/list.ts';

const NAMES = ['Ann', 'Ben', 'Cleo', 'Dora', 'Eli', 'Finn', 'Gus', 'Hana'];

export const named = (names) => names.reduce((players, name) => join(players, name), []);

export const playersOf = (seats) => named(NAMES.slice(0, seats));

export const gameOf = (seats, rules = {}, id = 1) =>
  newGame({ players: playersOf(seats), rules: { ...PLAIN_RULES, ...rules } }, id, 1000 * id);

export const gameIn = (kind, seats, rules) => ({
  ...gameOf(seats, rules),
  kind: kind.name === 'sixty' ? undefined : kind,
});

/** A table's own game: the 60-card game, but for these parts. */
export const ownKind = (parts = {}) => ({ ...READY_MADE.sixty, name: 'own', ...parts });

/** Gives each player at the table their value, on the screen that is showing. */
export function enter(game, values) {
  const { stage, table } = positionOf(game);
  const set = stage === 'results' ? setTricks : setGuess;
  return table.seats.reduce((next, player) => set(next, player, values[player]), game);
}

export function goOnTo(game, stage) {
  let next = game;
  while (positionOf(next).stage !== stage) {
    if (goOn(next) === next) throw new Error(`Stuck before ${stage}`);
    next = goOn(next);
  }
  return next;
}

export function playRound(game, { guesses, tricks }) {
  return goOn(enter(goOnTo(enter(goOnTo(game, 'guess'), guesses), 'results'), tricks));
}

export const play = (game, rounds) => rounds.reduce(playRound, game);

/** Plays rounds in which everyone guesses 0 and the first seat takes every trick. */
export function playOn(game, count) {
  return range(count).reduce((next) => {
    const { cards, seats } = positionOf(next).table;
    const tricks = next.players.map((_, player) => (player === Math.min(...seats) ? cards : 0));
    return playRound(next, { guesses: tricks.map(() => 0), tricks });
  }, game);
}

export const repeat = (move, times, game) => range(times).reduce((next) => move(next), game);

/** What the history held of a game up to version 2. */
export function sheetOf({ id, startedAt, changedAt, players, rules, changes, rounds }) {
  return { id, startedAt, changedAt, players, rules, changes, rounds };
}

/** Saves a round with one guess changed. */
export const corrected = (game, number, player, guess) =>
  repeat(goOn, 2, setGuess(startCorrection(game, number), player, guess));

export const totals = (game) => standingsOf(game).map(({ total }) => total);

/** Opens Table, makes the edits and saves. */
export function atTable(game, ...edits) {
  const draft = edits.reduce((next, edit) => edit(next, game), draftOf(game));
  const objection = objectionTo(game, draft);
  if (objection) throw new Error(objection.reason);
  return saveDraft(game, draft);
}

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
