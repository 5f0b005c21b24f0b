import { describe, expect, test } from 'vitest';
import { isOver, positionOf } from '#pad/rules/game.ts';
import { barredGuess, canGoOn, goOn, setTricks } from '#pad/rules/moves.ts';
import { filledIn } from '#pad/rules/round.ts';
import { dealerOf, guessOrder, roundCount, tableAt, tablesOf } from '#pad/rules/table.ts';
import { READY_MADE, score } from '#pad/rules/kind.ts';
import { range } from '#lib/list.ts';
import { enter, gameOf, goOnTo, play } from '../table.ts';

const TWO_ROUNDS = [
  { guesses: [0, 0, 0], tricks: [1, 0, 0] },
  { guesses: [0, 0, 0], tricks: [2, 0, 0] },
];

/** Round 3 of three players, at the turn of the dealer, who sits last. */
function dealersTurn(guesses, rules) {
  return goOn(goOn(enter(goOnTo(play(gameOf(3, rules), TWO_ROUNDS), 'guess'), guesses)));
}

test.each([
  { guesses: [1, 0, 1], tricks: [1, 0, 0], scores: [30, 20, -10] },
  { guesses: [1, 0, 2], tricks: [1, 1, 1], scores: [30, -10, -10] },
  { guesses: [5, 0, 4], tricks: [2, 3, 4], scores: [-30, -30, 60] },
])('guesses $guesses and tricks $tricks score $scores', ({ guesses, tricks, scores }) => {
  expect(guesses.map((guess, seat) => score(READY_MADE.sixty, guess, tricks[seat]))).toEqual(
    scores,
  );
});

test('a game lasts until the pack is used up', () => {
  expect([3, 4, 5, 6].map((seats) => roundCount(gameOf(seats)))).toEqual([20, 15, 12, 10]);
  const rounds = range(10).map((n) => ({
    guesses: [0, 0, 0, 0, 0, 0],
    tricks: [n + 1, 0, 0, 0, 0, 0],
  }));
  expect(isOver(play(gameOf(6), rounds.slice(0, 9)))).toBe(false);
  expect(positionOf(play(gameOf(6), rounds)).stage).toBe('final');
});

test.each([
  [4, { stopAfter: 3 }, '1 2 3'],
  [6, { stopAfter: 12 }, '1 2 3 4 5 6 7 8 9 10'],
  [4, { everySecond: true }, '1 3 5 7 9 11 13 15'],
  [5, { everySecond: true }, '1 3 5 7 9 11'],
  [3, { everySecond: true, stopAfter: 4 }, '1 3 5 7'],
])('a short game of %i with %j deals %s', (seats, rules, cards) => {
  expect(
    tablesOf(gameOf(seats, rules))
      .map((table) => table.cards)
      .join(' '),
  ).toBe(cards);
});

test('the deal moves clockwise from the first player, and the dealer guesses last', () => {
  expect([1, 2, 3, 4, 5].map((number) => dealerOf(tableAt(gameOf(4), number)))).toEqual([
    0, 1, 2, 3, 0,
  ]);
  expect(guessOrder(tableAt(gameOf(4), 1))).toEqual([1, 2, 3, 0]);
  expect(guessOrder(tableAt(gameOf(4), 3))).toEqual([3, 0, 1, 2]);
});

test('a round has four stages, or two by house rule', () => {
  const stages = (game) =>
    range(6).map(() => {
      const { stage } = positionOf(game);
      game = goOn(game);
      return stage;
    });
  expect(stages(gameOf(3)).join(' ')).toBe('deal guess guess guess play results');
  expect(
    stages(gameOf(3, { quick: true }))
      .slice(0, 4)
      .join(' '),
  ).toBe('guess guess guess results');
});

describe('the forbidden guess, with three cards', () => {
  test('is 1 after 1 and 1, and cannot be confirmed', () => {
    const game = dealersTurn([1, 1, 1]);
    expect(barredGuess(game)).toBe(1);
    expect(goOn(game)).toBe(game);
    expect([0, 2, 3].map((guess) => canGoOn(enter(game, [1, 1, guess])))).not.toContain(false);
  });

  test('is 0 after 2 and 1', () => {
    expect(barredGuess(dealersTurn([2, 1, 0]))).toBe(0);
  });

  test('is nothing after 2 and 2', () => {
    expect(barredGuess(dealersTurn([2, 2, 0]))).toBeUndefined();
    expect(range(4).map((guess) => canGoOn(dealersTurn([2, 2, guess])))).not.toContain(false);
  });

  test('is nothing where guesses may add up', () => {
    const game = dealersTurn([1, 1, 1], { evenGuesses: true });
    expect([barredGuess(game), canGoOn(game)]).toEqual([undefined, true]);
  });
});

describe('the results', () => {
  const results = (rules) => goOnTo(dealersTurn([2, 2, 0], rules), 'results');
  const tricksIn = (game) => filledIn(positionOf(game).round, positionOf(game).table).tricks;
  const TRICKS = [
    [1, 0, 0],
    [1, 1, 0],
    [1, 1, 1],
    [2, 1, 1],
  ];

  test('start at the guesses', () => {
    expect(tricksIn(results())).toEqual([2, 2, 0]);
  });

  test('stay between none and all of the tricks', () => {
    expect(tricksIn(setTricks(setTricks(results(), 0, 4), 2, -1))).toEqual([2, 2, 0]);
  });

  test('close the round only when the tricks add up', () => {
    const closes = TRICKS.map((tricks) => canGoOn(enter(results(), tricks)));
    expect(closes).toEqual([false, false, true, false]);
  });

  test('may be one trick short by house rule', () => {
    const closes = TRICKS.map((tricks) => canGoOn(enter(results({ lostTrick: true }), tricks)));
    expect(closes).toEqual([false, true, true, false]);
  });
});
