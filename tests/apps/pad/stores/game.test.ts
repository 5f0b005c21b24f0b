// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { isOver, sheetOf } from '../../../../src/apps/pad/rules/game.ts';
import { endEarly, goOn, setTricks, takeBack } from '../../../../src/apps/pad/rules/moves.ts';
import { followGames, receiveLink } from '../../../../src/apps/pad/stores/address.ts';
import { linkFragment } from '../../../../src/apps/pad/stores/link.ts';
import {
  readFinished,
  readGames,
  readUnderWay,
  withGames,
} from '../../../../src/apps/pad/stores/games.ts';
import { savedHistory } from '../../../../src/apps/pad/stores/history.ts';
import {
  $game,
  deleteGame,
  endGame,
  makeMove,
  startGame,
  tab,
} from '../../../../src/apps/pad/stores/session.ts';
import { rulesAsLastTime } from '../../../../src/apps/pad/stores/setup.ts';
import { onlyCopy, unsavedFragment } from '../../../../src/apps/pad/stores/unsaved.ts';
import { $troubles, reloadSaved } from '../../../../src/platform/storage/saved.ts';
import { waitingIn } from '../../../../src/platform/storage/under-way.ts';
import { gameOf, playOn, repeat } from '../table.ts';
import { device, leaveRoom } from './device.ts';

const GAME = playOn(gameOf(3), 1);
/** One press from its end. */
const LAST_STEP = takeBack(playOn(gameOf(4), 15));

const filed = () => savedHistory.read().games.map(({ id, rounds }) => [id, rounds.length]);

function openPage(pad, address = '/', finished = []) {
  device({ pad: withGames(pad).games, filed: finished });
  history.replaceState(null, '', address);
  followGames()();
}

function reload() {
  tab.release();
  reloadSaved();
  followGames()();
}

test('a finished game stays whole in the history when it is taken back and another starts', async () => {
  for (const afterwards of [
    (game) => game,
    (game) => setTricks(game, 1, 5),
    (game) => repeat(takeBack, 20, game),
  ]) {
    openPage([LAST_STEP]);
    makeMove(goOn);
    makeMove(takeBack);
    makeMove(afterwards);
    expect([filed(), isOver($game.get())]).toEqual([[[1, 15]], false]);
    await startGame(gameOf(3));
    expect([filed(), readGames().length]).toEqual([[[1, 15]], 1]);
  }
});

test('a new game sends the closed rounds of the one under way to the history', async () => {
  openPage([GAME]);
  await startGame(gameOf(4));
  expect([filed(), readGames().map(({ players }) => players.length)]).toEqual([[[1, 1]], [4]]);
});

test('a game that ends with no closed round leaves nothing', async () => {
  openPage([gameOf(3)]);
  await endGame();
  expect([$game.get(), readGames(), filed()]).toEqual([undefined, [], []]);
});

test('a deleted game does not come back with the next one', async () => {
  openPage([GAME]);
  await endGame();
  await deleteGame(GAME.id);
  await startGame(GAME);
  expect(filed()).toEqual([]);
});

test('the menu offers a game until it is over, and the next set-up has its rules', async () => {
  openPage([playOn(gameOf(3, { quick: true, stopAfter: 5 }), 1)]);
  expect(waitingIn('pad:game')).toHaveLength(1);
  await endGame();
  expect(waitingIn('pad:game')).toEqual([]);
  expect(rulesAsLastTime()).toMatchObject({ quick: true, stopAfter: 5 });
});

test('a game from the history is corrected there, and the one under way stays', () => {
  const old = sheetOf(playOn(gameOf(3, {}, 2), 2));
  openPage([GAME], '/?id=2', [old]);
  makeMove((game) => ({ ...game, players: game.players.with(0, { name: 'Anna', mascot: 'cat' }) }));
  expect(savedHistory.read().games[0].players[0].name).toBe('Anna');
  reload();
  expect([$game.get().id, readUnderWay()]).toEqual([2, [GAME]]);
});

test('a press on a step that another tab has left does nothing', () => {
  openPage([GAME]);
  const theirs = repeat(goOn, 2, GAME);
  localStorage.setItem('recognizer:pad:game', JSON.stringify({ version: 2, games: [theirs] }));
  makeMove(goOn);
  expect([$game.get(), readGames()]).toEqual([theirs, [theirs]]);
});

test('with 300 characters free, a rematch does not overwrite the finished game', async () => {
  openPage([LAST_STEP]);
  leaveRoom(300);
  makeMove(goOn);
  expect(onlyCopy()).toBeUndefined();
  await startGame(gameOf(4));
  expect($troubles.get()).toEqual(['full']);
  reload();
  expect($game.get().rounds).toEqual([]);
  expect(readFinished().map(({ rounds }) => rounds.length)).toEqual([15]);
});

test('moves made on full storage outlast a reload, and are saved once there is room', () => {
  openPage([GAME]);
  const free = leaveRoom(0);
  makeMove(goOn);
  reload();
  expect([$game.get().stage, onlyCopy()?.id]).toEqual(['guess', GAME.id]);

  free();
  makeMove(goOn);
  reloadSaved();
  expect([readGames()[0].turn, unsavedFragment()]).toEqual([1, '']);
});

test.each([
  JSON.stringify({ version: 2, games: [{ ...gameOf(4, {}, 2), changedAt: 1 }] }),
  '{"ver',
])('an unsaved game in the address never replaces one played since (%#)', (text) => {
  openPage([GAME], `/#${new URLSearchParams({ unsaved: text })}`);
  expect([$game.get(), readGames(), location.hash]).toEqual([GAME, [GAME], '']);
});

test('a link is only offered, with what it would replace, and an older one is passed over', () => {
  const [other, later] = [gameOf(4, {}, 2), playOn(GAME, 1)];
  const receive = (pad, game) => (openPage(pad, `/${linkFragment(game)}`), receiveLink());
  expect(receive([GAME], other)).toEqual({ game: other, ends: [GAME] });
  expect(receive([GAME], later)).toEqual({ game: later, copy: GAME, ends: [] });
  expect(receive([GAME], endEarly(playOn(other, 1))).ends).toEqual([]);
  expect([readGames(), location.hash]).toEqual([[GAME], '']);
  expect(receive([later], GAME)).toBe('behind');
  expect(receive([GAME], GAME)).toBeUndefined();
});
