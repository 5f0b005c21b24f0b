// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { endEarly } from '../../../../src/apps/pad/rules/game.ts';
import { goOn, takeBack } from '../../../../src/apps/pad/rules/moves.ts';
import { forgetGame, savedGame, startGame } from '../../../../src/apps/pad/stores/game.ts';
import { savedHistory } from '../../../../src/apps/pad/stores/history.ts';
import { makeMove, rematch } from '../../../../src/apps/pad/stores/moves.ts';
import { $spareFragment, takeUpSpare } from '../../../../src/apps/pad/stores/spare.ts';
import { reloadSaved } from '../../../../src/platform/storage/saved.ts';
import { gameOf, play } from '../table.ts';

const GAME = play(gameOf(3), [{ guesses: [1, 0, 1], tricks: [1, 0, 0] }]);

const current = () => savedGame.read().game;
const filed = () => savedHistory.read().games.map(({ id }) => id);
const storeGame = (game) =>
  localStorage.setItem('recognizer:pad:game', JSON.stringify({ version: 1, game }));
const fillStorage = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

beforeEach(() => {
  localStorage.clear();
  history.replaceState(null, '', '/');
  storeGame(GAME);
  reloadSaved();
});
afterEach(() => vi.restoreAllMocks());

test('a game is in the history exactly while it is over', () => {
  makeMove(current(), endEarly);
  expect(filed()).toEqual([GAME.id]);
  makeMove(current(), takeBack);
  expect(filed()).toEqual([]);
});

test('a new game sends the closed rounds of the one under way to the history', () => {
  startGame(gameOf(4));
  expect([filed(), current().players.length]).toEqual([[GAME.id], 4]);
});

test('a deleted game does not come back with the next one', () => {
  makeMove(current(), endEarly);
  forgetGame(GAME.id);
  startGame(GAME);
  expect(filed()).toEqual([]);
});

test('a backup’s game under way is taken up, unless it has been finished here', () => {
  const { merge } = savedGame.format;
  const lastNight = { game: { ...endEarly(GAME), id: 2, changedAt: 9000 } };
  expect(merge(lastNight, { game: GAME }).game).toBe(GAME);
  makeMove(current(), endEarly);
  expect(merge(lastNight, { game: GAME })).toEqual(lastNight);
});

test('a press on a step that another tab has left does nothing', () => {
  const seen = current();
  storeGame(goOn(GAME));
  makeMove(seen, goOn);
  rematch(seen);
  expect(current()).toEqual(goOn(GAME));
});

test('moves made on full storage outlast a reload, and are saved once there is room', () => {
  const full = fillStorage();
  makeMove(current(), goOn);
  reloadSaved();
  takeUpSpare();
  expect(current().stage).toBe('guess');

  full.mockRestore();
  makeMove(current(), goOn);
  reloadSaved();
  expect([current().turn, history.state, $spareFragment.get()]).toEqual([1, null, '']);
});

test.each([
  JSON.stringify({ version: 1, game: { ...gameOf(4, {}, 2), changedAt: 9000 } }),
  '{"ver',
])('a game in the address never replaces another under way (%#)', (text) => {
  location.hash = String(new URLSearchParams({ unsaved: text }));
  takeUpSpare();
  expect([current(), location.hash]).toEqual([GAME, '']);
});
