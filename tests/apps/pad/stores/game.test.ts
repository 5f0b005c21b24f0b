// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { isOver } from '#pad/rules/game.ts';
import { careersOf } from '#pad/rules/history.ts';
import { endEarly, goOn, guessAndGoOn, setTricks, takeBack } from '#pad/rules/moves.ts';
import { openAddress, receiveLink } from '#pad/stores/address.ts';
import { linkFragment } from '#pad/stores/link.ts';
import {
  saveFinished,
  readGames,
  readRecent,
  readUnderWay,
  savedHistory,
  withGames,
} from '#pad/stores/games.ts';
import { $game, deleteGame, endGame, makeMove, startGame, tab } from '#pad/stores/session.ts';
import { savedSetup, startOf } from '#pad/stores/setup.ts';
import { onlyCopy, unsavedFragment } from '#pad/stores/unsaved.ts';
import { $troubles, reloadSaved } from '#platform/storage/saved.ts';
import { waitingIn } from '#platform/storage/under-way.ts';
import { gameOf, playOn, repeat, sheetOf } from '../table.ts';
import { device, leaveRoom } from './device.ts';

const GAME = playOn(gameOf(3), 1);
/** One press from its end. */
const LAST_STEP = takeBack(playOn(gameOf(4), 15));

const filed = () => savedHistory.recent().map(({ id, rounds }) => [id, rounds.length]);

function openPage(pad, address = '/', finished = []) {
  device({ pad: withGames(pad).games, filed: finished });
  history.replaceState(null, '', address);
  return openAddress();
}

function reload() {
  tab.release();
  reloadSaved();
  return openAddress();
}

const wins = () => careersOf(readRecent()).filter(({ wins }) => wins > 0).length;

test('a finished game that is taken back stays in the history, and counts what is closed', async () => {
  openPage([LAST_STEP]);
  makeMove(goOn);
  await saveFinished();
  expect([filed(), wins()]).toEqual([[[1, 15]], 3]);
  makeMove(takeBack);
  makeMove((game) => setTricks(game, 1, 5));
  expect([readRecent().length, wins(), isOver($game.get())]).toEqual([1, 0, false]);
  await startGame(gameOf(3));
  expect([filed(), wins(), readGames().length]).toEqual([[[1, 14]], 3, 1]);
  expect(readRecent()[0].ahead[0].tricks).toEqual([15, 5, 0, 0]);
});

test('an early end does not count a round that was taken back, also of a game once finished', async () => {
  openPage([LAST_STEP]);
  makeMove(goOn);
  await saveFinished();
  makeMove(takeBack);
  await endGame();
  await saveFinished();
  expect([filed(), $game.get().rounds.length]).toEqual([[[1, 14]], 14]);
});

test('a game whose rounds are all taken back is kept, and gives nobody a win', async () => {
  openPage([takeBack(GAME)]);
  await endGame();
  expect([readGames(), filed(), wins()]).toEqual([[], [[1, 0]], 0]);
});

test('a copy that was handed over gives nobody a win, whether it is let go or makes way', async () => {
  openPage([{ ...GAME, handedOver: 1 }]);
  await startGame(gameOf(4));
  expect([filed(), wins(), readUnderWay().length]).toEqual([[[1, 1]], 0, 1]);

  openPage([GAME]);
  await deleteGame(GAME.id);
  expect([$game.get(), readGames(), filed()]).toEqual([undefined, [], []]);

  openPage([playOn({ ...GAME, handedOver: 1 }, 1)]);
  await startGame(gameOf(4));
  expect(wins()).toBe(2);
});

test('an early end that was taken back in version 2 stays taken back', () => {
  openPage([{ ...GAME, changedAt: GAME.changedAt + 1 }], '/', [sheetOf(GAME)]);
  makeMove(goOn);
  expect([isOver($game.get()), $game.get().stage, $game.get().rivals]).toEqual([
    false,
    'guess',
    undefined,
  ]);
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
  expect(startOf(savedSetup.empty).rules).toMatchObject({ quick: true, stopAfter: 5 });
});

test('a game from the history is corrected there, and the one under way stays', async () => {
  const old = sheetOf(playOn(gameOf(3, {}, 2), 2));
  await openPage([GAME], '/?id=2', [old]);
  makeMove((game) => ({ ...game, players: game.players.with(0, { name: 'Anna', mascot: 'cat' }) }));
  await saveFinished();
  expect(savedHistory.recent()[0].players[0].name).toBe('Anna');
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
  expect(readRecent().map(({ rounds }) => rounds.length)).toEqual([15]);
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

test('a link is only offered, with what it would replace, and an older one is passed over', async () => {
  const [other, later] = [gameOf(4, {}, 2), playOn(GAME, 1)];
  const receive = (pad, game) => (openPage(pad, `/${linkFragment(game)}`), receiveLink());
  expect(await receive([GAME], other)).toEqual({ game: other, ends: [GAME] });
  expect(await receive([GAME], later)).toEqual({ game: later, copy: GAME, ends: [] });
  expect((await receive([GAME], endEarly(playOn(other, 1)))).ends).toEqual([]);
  expect([readGames(), location.hash]).toEqual([[GAME], '']);
  expect(await receive([later], GAME)).toBe('behind');
  expect(await receive([GAME], GAME)).toBeUndefined();
});

test('a tab that could not save does not overwrite what another tab has entered since', () => {
  openPage([GAME]);
  const free = leaveRoom(0);
  makeMove((game) => guessAndGoOn(goOn(game), 1));
  free();
  const theirs = guessAndGoOn(goOn(GAME), 2);
  localStorage.setItem('recognizer:pad:game', JSON.stringify({ version: 3, games: [theirs] }));
  makeMove(goOn);
  const [{ ahead, rivals }] = readGames();
  expect([ahead[0].guesses, rivals[0].ahead[0].guesses]).toEqual([
    [0, null, 1],
    [null, null, 2],
  ]);
});
