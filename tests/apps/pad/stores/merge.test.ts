// @vitest-environment jsdom
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestCopies, reachOf } from '../../../../src/apps/pad/rules/copies.ts';
import { isOver, sheetOf } from '../../../../src/apps/pad/rules/game.ts';
import {
  endEarly,
  goOn,
  setGuess,
  startCorrection,
  takeBack,
} from '../../../../src/apps/pad/rules/moves.ts';
import { readFinished, readGames, readUnderWay } from '../../../../src/apps/pad/stores/games.ts';
import { endGamesUnderWay } from '../../../../src/apps/pad/stores/session.ts';
import { range } from '../../../../src/lib/list.ts';
import { gameOf, playOn, repeat } from '../table.ts';
import { device, exported, imported } from './device.ts';

const corrected = (game, guess) => repeat(goOn, 2, setGuess(startCorrection(game, 1), 1, guess));

/** One device's copy of a game: how far it came, and where it is kept. */
const anyCopy = (id) =>
  fc
    .record({
      rounds: fc.integer({ min: 1, max: 4 }),
      guess: fc.nat(1),
      back: fc.constantFrom(0, 0, 1, 9),
      ends: fc.boolean(),
      changedAt: fc.nat(2),
      place: fc.constantFrom('pad', 'filed', 'both', 'none'),
    })
    .map(({ rounds, guess, back, ends, changedAt, place }) => {
      const played = {
        ...corrected(playOn(gameOf(3, { stopAfter: 4 }, id), rounds), guess),
        changedAt,
      };
      const game = repeat(takeBack, back, ends ? endEarly(played) : played);
      return {
        pad: place === 'pad' || place === 'both' ? [game] : [],
        filed: place === 'filed' || place === 'both' ? [sheetOf(played)] : [],
      };
    });

const anyDevice = fc.tuple(...[3, 2, 1].map(anyCopy)).map((copies) => ({
  pad: copies.flatMap(({ pad }) => pad),
  filed: copies.flatMap(({ filed }) => filed),
}));

const byId = (games) => games.toSorted((a, b) => a.id - b.id);
const everything = () => ({ underWay: byId(readUnderWay()), finished: readFinished() });

function merged(mine, theirs) {
  device(theirs);
  const backup = exported();
  device(mine);
  imported(backup);
  const result = everything();
  expect(imported(backup).added).toBe(0);
  expect(everything()).toEqual(result);
  return result;
}

test('merging two devices gives the same games in either order, and shortens none', async () => {
  await fc.assert(
    fc.property(anyDevice, anyDevice, (a, b) => {
      const { underWay, finished } = merged(a, b);
      expect(merged(b, a)).toEqual({ underWay, finished });

      const best = bestCopies([...underWay, ...finished]);
      for (const copy of [a, b].flatMap(({ pad, filed }) => [...pad, ...filed])) {
        expect(reachOf(best.find(({ id }) => id === copy.id))).toBeGreaterThanOrEqual(
          reachOf(copy),
        );
      }
      for (const { id, rounds } of [...a.filed, ...b.filed]) {
        expect(finished.find((game) => game.id === id).rounds.length).toBeGreaterThanOrEqual(
          rounds.length,
        );
      }
    }),
    { numRuns: 300 },
  );
});

test('a game finished on another device is not overwritten by the copy left open here', async () => {
  const left = playOn(gameOf(6), 8);
  const finished = { ...playOn(left, 2), changedAt: left.changedAt - 1 };
  device({ pad: [finished], filed: [sheetOf(finished)] });
  const backup = exported();
  device({ pad: [left] });
  imported(backup);
  expect(readGames().map(isOver)).toEqual([true]);
  await endGamesUnderWay();
  expect(readFinished()).toEqual([sheetOf(finished)]);
});

test('a later correction reaches both the last game and its copy in the history', () => {
  const game = playOn(gameOf(6), 10);
  const later = { ...corrected(game, 1), changedAt: game.changedAt + 1 };
  const { finished } = merged({ pad: [game], filed: [sheetOf(game)] }, { filed: [sheetOf(later)] });
  expect([finished, readGames().map(sheetOf)]).toEqual([[sheetOf(later)], [sheetOf(later)]]);
});

test('an import keeps edits that are not saved, and the game being played here comes first', () => {
  const game = playOn(gameOf(3), 2);
  const correcting = setGuess(startCorrection(game, 1), 0, 1);
  merged({ pad: [correcting] }, { pad: [game, gameOf(4, {}, 2)] });
  expect(readGames()).toEqual([gameOf(4, {}, 2), correcting]);
});

test('an import says how many games the history had no room for', () => {
  const sheets = (count, from) =>
    range(count).map((n) => sheetOf(playOn(gameOf(3, {}, from + count - n), 1)));
  device({ filed: sheets(50, 0) });
  const backup = exported();
  device({ filed: sheets(200, 50) });
  expect(imported(backup)).toMatchObject({ added: 0, overLimit: 50 });
});
