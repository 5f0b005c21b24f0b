import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { spotOf } from '../../../../src/apps/pad/rules/game.ts';
import { careersOf } from '../../../../src/apps/pad/rules/history.ts';
import { fits } from '../../../../src/apps/pad/rules/round.ts';
import { standingsOf } from '../../../../src/apps/pad/rules/standings.ts';
import { goOn, startCorrection, takeBack } from '../../../../src/apps/pad/rules/moves.ts';
import { PAD_BACKUP } from '../../../../src/apps/pad/stores/backup.ts';
import { open } from '../../../../src/platform/storage/format.ts';
import game from '../samples/game-1.json';
import history from '../samples/history-1.json';
import setup from '../samples/setup-1.json';
import { anyEvening, play } from '../table.ts';

const SAMPLES = { 'pad:game': game, 'pad:history': history, 'pad:setup': setup };
const formats = Object.fromEntries(PAD_BACKUP.map(({ format }) => [format.key, format]));
const read = (key, stored) => open(formats[key], stored).value;

function pathsOf(value) {
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => [
    [key],
    ...pathsOf(value[key]).map((path) => [key, ...path]),
  ]);
}

/** The sample with one part, at any depth, removed or replaced. */
function damaged(sample) {
  const paths = pathsOf(sample).filter(([field]) => field !== 'version');
  const junk = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom(undefined, 'soon', -1, 0, 0.5, 7, 1e99, []),
  );
  return fc.tuple(fc.constantFrom(...paths), junk).map(([path, value]) => {
    const copy = structuredClone(sample);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return { path, stored: JSON.parse(JSON.stringify(copy)) };
  });
}

const RUNS = { numRuns: 500 };
const others = (rows, index) => rows.filter((_, at) => String(at) !== index);

describe.each(Object.keys(formats))('%s', (key) => {
  const { merge, results = () => [] } = formats[key];
  const { version, ...value } = SAMPLES[key];

  test('opens its saved sample whole', () => {
    expect(open(formats[key], { version, ...value })).toEqual({ state: 'read', value, losses: 0 });
  });

  test('reads any value without throwing', async () => {
    const fields = fc.dictionary(fc.constantFrom(...Object.keys(value)), fc.jsonValue());
    await fc.assert(
      fc.property(fields, (stored) => open(formats[key], { ...stored, version }).state === 'read'),
    );
  });

  test('reads back what it has mended with no further loss', async () => {
    await fc.assert(
      fc.property(damaged(SAMPLES[key]), ({ stored }) => {
        const written = JSON.parse(JSON.stringify({ version, ...read(key, stored) }));
        expect(open(formats[key], written).losses).toBe(0);
      }),
    );
  });

  test('is imported whole into nothing, and a second time adds nothing', () => {
    const once = merge(read(key, { version }), value);
    expect(once).toEqual(value);
    expect(merge(once, value)).toEqual(once);
    expect(results(once)).toHaveLength({ 'pad:game': 1, 'pad:history': 2, 'pad:setup': 0 }[key]);
  });
});

test('any game that can be played is read back as it was', async () => {
  await fc.assert(
    fc.property(anyEvening, ({ start, rounds }) => {
      const value = { game: play(start, rounds) };
      const stored = JSON.parse(JSON.stringify({ version: 1, ...value }));
      expect(open(formats['pad:game'], stored)).toEqual({ state: 'read', value, losses: 0 });
    }),
    { numRuns: 30 },
  );
});

test('a damaged game keeps its other seats and rounds, and plays on', async () => {
  await fc.assert(
    fc.property(damaged(game), ({ path: [, field, index], stored }) => {
      // With no list of players there is no game to keep.
      fc.pre(field !== undefined && (field !== 'players' || index !== undefined));
      const mended = read('pad:game', stored).game;
      for (const list of ['players', 'rounds']) {
        if (field === list && index === undefined) continue;
        const hit = field === list ? index : undefined;
        expect(others(mended[list], hit)).toEqual(others(game.game[list], hit));
      }
      for (const next of [mended, goOn(mended), takeBack(mended), startCorrection(mended, 1)]) {
        const { round, number } = spotOf(next);
        expect(fits(round, number, 3)).toBe(true);
        expect(standingsOf(next).map(({ total }) => total)).not.toContain(NaN);
      }
    }),
    RUNS,
  );
});

test('a damaged history keeps every other game', async () => {
  await fc.assert(
    fc.property(damaged(history), ({ path: [, index], stored }) => {
      fc.pre(index !== undefined);
      const { games } = read('pad:history', stored);
      expect(games).toEqual(expect.arrayContaining(others(history.games, index)));
      expect(careersOf(games).map(({ best }) => best)).not.toContain(NaN);
    }),
    RUNS,
  );
});

test('a damaged set-up keeps every other player', async () => {
  await fc.assert(
    fc.property(damaged(setup), ({ path: [field, index], stored }) => {
      fc.pre(field !== 'players' || index !== undefined);
      const { players } = read('pad:setup', stored);
      expect(players).toEqual(expect.arrayContaining(others(setup.players, index)));
    }),
    RUNS,
  );
});

test('an import never replaces a game under way, nor reopens a finished one', () => {
  const { merge } = formats['pad:game'];
  const later = { ...game.game, changedAt: game.game.changedAt + 1 };
  for (const theirs of [undefined, later, { ...later, id: 9 }, { ...later, endedEarly: true }]) {
    expect(merge(game, { game: theirs }).game).toBe(game.game);
  }
  const finished = { ...later, endedEarly: true };
  expect(merge({ game: finished }, game).game).toBe(finished);
});
