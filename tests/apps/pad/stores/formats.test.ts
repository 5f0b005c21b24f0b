import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { draftOf, preview } from '#pad/rules/draft.ts';
import { positionOf } from '#pad/rules/game.ts';
import { careersOf } from '#pad/rules/history.ts';
import { goOn, startCorrection, takeBack } from '#pad/rules/moves.ts';
import { PAD_BACKUP } from '#pad/stores/backup.ts';
import { open } from '#platform/storage/format.ts';
import game1 from '../samples/game-1.json';
import game2 from '../samples/game-2.json';
import game from '../samples/game-3.json';
import family from '../samples/game-3-family.json';
import history1 from '../samples/history-1.json';
import history2 from '../samples/history-2.json';
import history from '../samples/history-3.json';
import seasons from '../samples/seasons-1.json';
import setup1 from '../samples/setup-1.json';
import setup2 from '../samples/setup-2.json';
import setup from '../samples/setup-3.json';
import { totals } from '../table.ts';

const SAMPLES = {
  'pad:game': game,
  'pad:history': history,
  'pad:setup': setup,
  'pad:seasons': seasons,
};
const formats = Object.fromEntries(
  PAD_BACKUP.map(({ store, format }) => [format.key, store?.format ?? format]),
);
const read = (key, stored) => open(formats[key], stored).value;

function pathsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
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
});

const ENDED = { ahead: [], stage: expect.any(String), turn: 0, endedEarly: true, endsAt: 0 };
const whole = (value) => ({ state: 'read', value, losses: 0 });

test('other games of the family open whole, and damage to a game’s kind costs no round', async () => {
  expect(open(formats['pad:game'], family)).toEqual(whole({ games: family.games }));
  await fc.assert(
    fc.property(damaged(family.games[0].kind), ({ stored: kind }) => {
      const [game] = read('pad:game', { ...family, games: [{ ...family.games[0], kind }] }).games;
      expect(game.rounds).toEqual(family.games[0].rounds);
      expect(totals(game).every(Number.isInteger)).toBe(true);
    }),
  );
});

test('version 2 opens whole', () => {
  expect(open(formats['pad:setup'], setup2)).toEqual(whole({ ...setup2, version: undefined }));
  expect(open(formats['pad:game'], game2)).toEqual(whole({ games: game2.games }));
  const games = history2.games.map((sheet) => ({ ...sheet, ...ENDED }));
  expect(open(formats['pad:history'], history2)).toEqual(whole({ games }));
});

describe('version 1', () => {
  const LENGTH = { everySecond: false, stopAfter: 0 };
  const upgraded = (old) => ({ ...old, changes: [], rules: { ...old.rules, ...LENGTH } });

  test('a game under way opens whole, at the same position', () => {
    const { open: round, ...rest } = game1.game;
    const ahead = [{ guesses: [2, 1, null], tricks: [] }];
    expect(round.guesses).toEqual([2, 1, 0]);
    expect(open(formats['pad:game'], game1)).toEqual(
      whole({ games: [{ ...upgraded(rest), ahead }] }),
    );
  });

  test('a game on Results keeps its tricks, and a finished one stays finished', () => {
    const round = { guesses: [2, 1, 1], tricks: [1, 1, 1] };
    const old = { ...game1.game, correction: undefined, open: round, stage: 'results', turn: 0 };
    const opened = (game) =>
      open(formats['pad:game'], JSON.parse(JSON.stringify({ version: 1, game })));
    expect(goOn(opened(old).value.games[0]).rounds.at(-1)).toEqual(round);
    const { value, losses } = opened({ ...old, endedEarly: true });
    expect([positionOf(value.games[0]).stage, totals(value.games[0]), losses]).toEqual([
      'final',
      [60, 10, -30],
      0,
    ]);
    expect(opened(undefined)).toEqual(whole({ games: [] }));
  });

  test('the history and a set-up open whole', () => {
    expect(open(formats['pad:history'], history1)).toEqual(
      whole({
        games: history1.games.map((old) => ({
          ...upgraded(old),
          ...ENDED,
          endedEarly: expect.any(Boolean),
        })),
      }),
    );
    const rules = { ...setup1.rules, ...LENGTH };
    expect(open(formats['pad:setup'], setup1)).toEqual(
      whole({ ...setup1, rules, version: undefined }),
    );
  });
});

test('a damaged game keeps its other seats and rounds, and plays on', async () => {
  await fc.assert(
    fc.property(damaged(game), ({ path: [, , field, index], stored }) => {
      // With no list of players there is no game to keep.
      fc.pre(field !== undefined && (field !== 'players' || index !== undefined));
      const mended = read('pad:game', stored).games[0];
      for (const list of ['players', 'rounds']) {
        if (field === list && index === undefined) continue;
        const hit = field === list ? index : undefined;
        expect(others(mended[list], hit)).toEqual(others(game.games[0][list], hit));
      }
      for (const next of [mended, goOn(mended), takeBack(mended), startCorrection(mended, 1)]) {
        expect(next.players.length).toBeGreaterThan(Math.max(...positionOf(next).table.seats));
        expect(totals(next)).not.toContain(NaN);
        expect(totals(preview(next, next.draft ?? draftOf(next)))).not.toContain(NaN);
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
      expect(careersOf(games).flatMap(({ totals }) => [...totals.values()].flat())).not.toContain(
        NaN,
      );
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
