import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAIN_DECK as deck } from '#recognizer/rules/deck.ts';
import { bigScreen } from '#recognizer/rules/games/big-screen.ts';

const FRESH = { names: ['', '', ''], target: 5, points: [], passes: [] };
const [PASS, BACK] = [{ type: 'pass' }, { type: 'take-back' }];
const pointTo = (seat) => ({ type: 'point', seat });

const after = (calls, from = FRESH) =>
  calls.reduce((game, call) => ({ ...game, ...bigScreen.referee(game, call) }), from);

function answerIn(game) {
  const setup = { seed: 3, target: game.target, waitsMs: [0, 0, 0] };
  return bigScreen.answerFor(deck, bigScreen.start(deck, setup, { ...game, sitOuts: [] }), 0);
}

it('brings a new answer with each call, and takes any call back', () => {
  const call = fc.constantFrom(PASS, pointTo(0), pointTo(1), pointTo(2));
  fc.assert(
    fc.property(fc.array(call, { maxLength: 4 }), call, (calls, last) => {
      const before = after(calls);
      expect(answerIn(after([last], before))).not.toBe(answerIn(before));
      expect(after([last, BACK], before)).toEqual(before);
    }),
    { numRuns: 40 },
  );
});

it('shows the same pair whether the one before was won or passed', () => {
  expect(answerIn(after([PASS, pointTo(2)]))).toBe(answerIn(after([pointTo(0), pointTo(1)])));
});

it('ignores a team that does not play, a take-back of nothing, and all else after the win', () => {
  expect(after([pointTo(3), BACK])).toEqual(FRESH);
  const won = after(Array(5).fill(pointTo(1)));
  expect(bigScreen.standings(won).map(({ hasWon }) => hasWon)).toEqual([false, true, false]);
  expect(after([pointTo(0), PASS], won)).toEqual(won);
  expect(after([BACK], won).points).toHaveLength(4);
});

it('ends early only with a leader, who wins, and takes that back', () => {
  const END = { type: 'end' };
  const level = after([pointTo(0), pointTo(2)]);
  expect(after([END], level)).toEqual(level);
  const ahead = after([pointTo(2)], level);
  const ended = after([END, pointTo(0), PASS], ahead);
  expect(ended).toEqual({ ...ahead, isTimeUp: true });
  expect(bigScreen.standings(ended).map(({ hasWon }) => hasWon)).toEqual([false, false, true]);
  expect(after([BACK], ended)).toEqual(ahead);
});
