// @vitest-environment jsdom
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { totalClicks } from '#dash/rules/game.ts';
import { pairsBySeat } from '#dash/rules/turns.ts';
import { BACKUP } from '#dash/stores/records.ts';
import { createOpenGames, gameIn } from '#dash/stores/open-games.ts';
import { open } from '#platform/storage/format.ts';
import { reloadSaved } from '#platform/storage/saved.ts';
import firstChoices from '../samples/choices-1.json';
import choices from '../samples/choices-2.json';
import withDecks from '../samples/open-2.json';
import openGames from '../samples/open-1.json';
import scores from '../samples/scores-1.json';
import tab from '../samples/tab-1.json';
import times from '../samples/times-1.json';

const SAMPLES = { 'dash:scores': scores, 'dash:times': times, 'dash:choices': choices };
const formatOf = (key) => BACKUP.find(({ format }) => format.key === key).format;
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom('soon', -1, 0.5, 1e99, undefined),
);
const withDamagedField = (value) =>
  fc
    .tuple(fc.constantFrom(...Object.keys(value)), junk)
    .map(([field, bad]) => ({ ...value, [field]: bad }));

describe.each(BACKUP.map((store) => [store.format.key, store]))('%s', (key, { format, empty }) => {
  const { version, ...value } = SAMPLES[key];

  test('opens its saved sample whole', () => {
    expect(open(format, SAMPLES[key])).toEqual({ state: 'read', value, losses: 0 });
  });

  test('imports into an empty browser, and a second time adds nothing', () => {
    expect(format.merge(empty, value)).toEqual(value);
    expect(format.merge(value, value)).toEqual(value);
    expect(format.merge(value, empty)).toEqual(value);
    expect(format.results?.(value)).toEqual(value.rows);
  });

  test('reads any damaged field into a value that is sound from then on', () =>
    fc.assert(
      fc.property(withDamagedField(value), (damaged) => {
        const opened = open(format, { ...damaged, version });
        expect(opened.state).toBe('read');
        expect(open(format, { ...opened.value, version }).losses).toBe(0);
      }),
    ));
});

test.each(['dash:scores', 'dash:times'])('%s loses no sound row among damaged ones', (key) => {
  const { rows } = SAMPLES[key];
  const damage = fc.array(fc.oneof(junk, withDamagedField({ ...rows[0], round: 99 })));
  return fc.assert(
    fc.property(damage, fc.nat(rows.length), (bad, at) => {
      const { value } = open(formatOf(key), { version: 1, rows: rows.toSpliced(at, 0, ...bad) });
      expect(value.rows).toEqual(expect.arrayContaining(rows));
    }),
  );
});

test('the first release’s choices open whole', () => {
  const value = { mode: 'twist', initials: 'ANA' };
  expect(open(formatOf('dash:choices'), firstChoices)).toEqual({ state: 'read', value, losses: 0 });
});

test('damaged initials cost neither the score nor the mode', () => {
  const rows = [
    { ...scores.rows[0], initials: 12 },
    { ...scores.rows[1], initials: undefined },
  ];
  expect(open(formatOf('dash:scores'), { version: 1, rows }).value.rows).toMatchObject([
    { score: 431, initials: '' },
    { score: 58, initials: '' },
  ]);
  expect(open(formatOf('dash:choices'), { ...firstChoices, initials: {} }).value.mode).toBe(
    'twist',
  );
});

describe('the game kept in a tab', () => {
  function recallGame() {
    const kept = createOpenGames().resume();
    return kept && { game: gameIn(kept), mark: kept.mark };
  }

  test('opens its saved sample whole', () => {
    history.replaceState(tab, '');
    const { game, mark } = recallGame();
    expect(game).toMatchObject({
      mode: 'twist',
      phase: 'playing',
      score: 61,
      round: { number: 2 },
    });
    expect(totalClicks(game)).toBe(12);
    expect(mark).toEqual(tab.mark);
  });

  test('when damaged, is dropped or gives a game that keeps the rules', () => {
    const clicks = fc.array(fc.array(fc.record({ card: fc.nat(50), at: fc.nat(40_000) })));
    const states = fc.oneof(
      junk,
      withDamagedField(tab),
      clicks.map((rounds) => ({ ...tab, rounds })),
    );
    return fc.assert(
      fc.property(states, (state) => {
        history.replaceState(state, '');
        const game = recallGame()?.game;
        expect(game === undefined || (game.score >= 0 && game.round.up.length <= 2)).toBe(true);
      }),
      { numRuns: 300 },
    );
  });
});

test('a game waiting in storage opens from its saved sample whole', () => {
  vi.spyOn(Date, 'now').mockReturnValue(1_800_000_010_000);
  localStorage.setItem('recognizer:dash:open', JSON.stringify(openGames));
  const waiting = createOpenGames().waiting();
  expect(waiting).toEqual(openGames.games);
  expect(gameIn(waiting[0])).toMatchObject({ mode: 'twist', score: 61, round: { number: 2 } });
  vi.restoreAllMocks();
});

test('turns on an own deck open from their saved sample with the same cards', () => {
  localStorage.setItem('recognizer:dash:open', JSON.stringify(withDecks));
  reloadSaved();
  const { round, turns } = gameIn(createOpenGames().waiting()[0]);
  expect(round.cards.map(({ words }) => words).join()).toBe(
    'Huhn,owl,hen,cat,Hund,die Katze,Eule,bee,See,lake,dog,bee',
  );
  expect(pairsBySeat(turns, round)).toEqual([1, 0, 1]);
});
