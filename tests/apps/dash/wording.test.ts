import { expect, test } from 'vitest';
import { newGame } from '#dash/rules/game.ts';
import { levelOf } from '#dash/rules/levels.ts';
import { questionBeforeEnding, timeAllowed } from '#dash/ui/wording.ts';
import { match } from './moves.ts';

test('the time allowed reads as the timer will, in whole seconds', () => {
  const { allowedMs } = levelOf('twist', 13);
  expect(allowedMs).toBe(88_750);
  expect(timeAllowed(allowedMs)).toMatch(/^89\ss$/);
});

test('the question before a new game names the turns that it would end', () => {
  const turns = { names: ['Ann', ''], pairs: 4, first: 0 };
  const game = match(newGame({ mode: 'classic', seed: 7, startedAt: 1, turns }));
  expect(questionBeforeEnding(game).body).toMatch(/^Take turns: Ann: 1, Player\s2: 0\./);
});
