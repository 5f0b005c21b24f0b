// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { careersOf } from '#pad/rules/history.ts';
import { saveFinished, mergeWithArchive, readUnderWay, savedHistory } from '#pad/stores/games.ts';
import { deleteGame, makeMove } from '#pad/stores/session.ts';
import { range } from '#lib/list.ts';
import { withIndexedDb } from '../../../platform/tab.ts';
import { corrected, gameOf, playOn, sheetOf } from '../table.ts';
import { device, exported, imported, visit } from './device.ts';

const backupOf = (key, games) =>
  JSON.stringify({
    format: 'recognizer-backup',
    version: 1,
    data: { [key]: { version: 2, games } },
  });

test('2,000 games import, count, can be corrected or deleted, and export whole', async () => {
  withIndexedDb();
  device();
  const game = playOn(gameOf(3, { stopAfter: 2 }), 2);
  const sheets = range(2000).map((n) => ({
    ...sheetOf(game),
    id: n + 1,
    startedAt: 1000 * (n + 1),
  }));
  expect(await imported(backupOf('pad:history', sheets))).toMatchObject({ added: 2000, bad: 0 });
  expect(savedHistory.recent().length).toBeLessThan(200);

  await imported(backupOf('pad:game', [playOn(gameOf(3, { stopAfter: 2 }, 3), 1)]));
  await mergeWithArchive();
  expect(readUnderWay()).toEqual([]);

  await visit('/?id=1');
  makeMove((old) => corrected(old, 2, 0, 2));
  await saveFinished();
  await deleteGame(2);
  const ann = careersOf(await savedHistory.all()).find(({ player }) => player.name === 'Ann');
  expect(ann.games).toBe(1999);
  expect(Math.max(...[...ann.totals.values()].flat())).toBe(30);

  const { games } = JSON.parse(await exported()).data['pad:history'];
  expect(games.slice(1).map(sheetOf)).toEqual(sheets.slice(2));
  expect(games[0].rounds[1].guesses).toEqual([2, 0, 0]);
});
