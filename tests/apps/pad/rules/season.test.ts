import { expect, test } from 'vitest';
import { finishedGame } from '#pad/rules/game.ts';
import { byPoints, careersOf, kindsOf } from '#pad/rules/history.ts';
import { kindKey, READY_MADE } from '#pad/rules/kind.ts';
import { faultOf, formOf, guestNames, suggestedForm, termsOf } from '#pad/rules/season-form.ts';
import {
  currentSeason,
  gamesOf,
  withRuling,
  withSeason,
  withSeasonNames,
  withTerms,
} from '#pad/rules/season.ts';
import { dayAt } from '#lib/day.ts';
import { evening, seasonOf, START, TABLE, WEEK } from '../evenings.ts';
import { gameOf } from '../table.ts';

const short = (week, names, kind) => evening(week, names, { stopAfter: 1, kind });

/** One round, whose trick the first player wins. */
const guessed = (week, names, guesses) =>
  finishedGame({
    ...short(week, names),
    rounds: [{ guesses, tricks: names.map((_, seat) => Number(seat === 0)) }],
  });

test('a player gets a point for each one beaten, and half for a tie', () => {
  // The totals are 30, 20, 20 and −10, and then −10, 20 and 20.
  const games = [guessed(1, TABLE, [1, 0, 0, 1]), guessed(2, ['Ann', 'Ben', 'Gus'], [0, 0, 0])];
  const rows = byPoints(careersOf(games));
  expect(rows.map((row) => [row.place, row.player.name, row.points, row.wins])).toEqual([
    [1, 'Ann', 3, 1],
    [1, 'Ben', 3, 1],
    [3, 'Gus', 1.5, 1],
    [4, 'Cleo', 1.5, 0],
    [5, 'Dora', 0, 0],
  ]);
  expect(rows[1].race).toEqual([
    { game: 1, points: 1.5 },
    { game: 2, points: 3 },
  ]);
});

test('scores of different kinds of game are kept apart', () => {
  const { sixty, blackout } = READY_MADE;
  const games = [1, 2, 3].map((week) => ({
    ...guessed(week, TABLE, [1, 0, 0, 1]),
    kind: week > 1 ? blackout : undefined,
  }));
  expect(kindsOf(games)).toEqual([blackout, sixty]);
  const [ann] = careersOf(games);
  expect(ann).toMatchObject({ games: 3, points: 9 });
  expect(ann.totals.get(kindKey(sixty))).toEqual([30]);
  expect(ann.totals.get(kindKey(blackout))).toEqual([11, 11]);
});

test.each([
  ['Ann Ben Cleo Dora', 'dora ANN Cleo Ben', true],
  ['Ann Ben Cleo Dora', 'Ann Ben Cleo', true],
  ['Ann Ben Cleo Dora', 'Ann Ben Cleo Gus Hal', true],
  ['Ann Ben Cleo Dora', 'Ann Ben Cleo Gus Hal Ida', false],
  ['Ann Ben Cleo Dora', 'Ann Ben Mum', false],
  ['Ann Ben Cleo', 'Ann Ben Gus', true],
  ['Ann Ben Cleo', 'Ann Ben Mum Dad', false],
  ['Ann Ben Cleo Dora Eli Finn Gus Hal', 'Ann Eli Hal Ida', true],
])('at the table of %s, a game of %s counts: %s', (table, players, isIn) => {
  const season = seasonOf({ regulars: table.split(' ') });
  expect(gamesOf(season, [short(1, players.split(' '))])).toHaveLength(Number(isIn));
});

test('only finished games within the dates count, and the last day is whole', () => {
  const form = { ...formOf(seasonOf()), first: '2026-03-01', last: '2026-03-29' };
  const season = seasonOf(termsOf(form));
  const times = ['02-28T23:59:59', '03-01T00:00', '03-29T23:59:59', '03-30T00:00'];
  const games = times.map((time) => ({ ...short(1), startedAt: Date.parse(`2026-${time}`) }));
  const unfinished = { ...gameOf(4), startedAt: games[1].startedAt };
  expect(gamesOf(season, [...games, unfinished])).toEqual(games.slice(1, 3));
  expect(formOf(season)).toEqual(form);
});

test('another name counts for its regular, unless both sit in one game', () => {
  const games = [short(1, ['Ann', 'Benny', 'Cleo']), short(2, ['Ann', 'Ben', 'Benny', 'Cleo'])];
  expect(guestNames(seasonOf(), games)).toEqual(['Benny']);
  const season = seasonOf({ aliases: [{ name: 'benny', of: 'Ben' }] });
  const careers = careersOf(withSeasonNames(season, gamesOf(season, games)));
  const played = Object.fromEntries(careers.map(({ player, games }) => [player.name, games]));
  expect(played).toEqual({ Ann: 2, Ben: 2, Cleo: 2, Benny: 1 });
});

test('any game can be left out or counted by hand, and the later word holds', () => {
  const [ours, theirs] = [short(1), short(2, ['Ann', 'Mum', 'Dad'])];
  const ruled = withRuling(withRuling(seasonOf(), ours, false), theirs, true);
  expect(gamesOf(ruled, [ours, theirs])).toEqual([theirs]);
  const [again] = withSeason([withRuling(ruled, ours, true)], ruled);
  expect(gamesOf(again, [ours, theirs])).toEqual([ours, theirs]);
});

test('two edits of different terms both hold, even from a phone whose clock is behind', () => {
  const renamed = withTerms(seasonOf(), { name: 'Fridays' }, 0);
  const smaller = withTerms(seasonOf(), { regulars: TABLE.slice(1) }, START + 5);
  const both = withSeason([renamed], smaller);
  expect(both).toMatchObject([{ name: 'Fridays', regulars: TABLE.slice(1) }]);
  expect(withSeason([smaller], renamed)).toEqual(both);
});

test('a season started on two phones is one, but next year’s or another table’s is not', () => {
  const { span } = seasonOf();
  const later = { from: span.from + WEEK, until: span.until + WEEK };
  const twin = seasonOf({ name: 'thursdays', span: later, regulars: [...TABLE, 'Eli'] }, 2);
  expect(withSeason([seasonOf()], twin)).toMatchObject([
    { ids: [1, 2], span: { from: span.from, until: later.until }, regulars: [...TABLE, 'Eli'] },
  ]);
  const nextYear = { span: { from: span.until - WEEK, until: span.until + 52 * WEEK } };
  for (const terms of [nextYear, { regulars: ['Ann', 'Ben', 'Mum', 'Dad'] }])
    expect(withSeason([seasonOf()], seasonOf(terms, 2))).toHaveLength(2);
});

test('a new season is offered for the latest table, without its guests', () => {
  const family = short(0, ['Ann', 'Ben', 'Mum', 'Dad']);
  const games = [short(4, [...TABLE, 'Gus']), short(3), short(2), short(1), family];
  const form = suggestedForm(games, [], START + 5 * WEEK);
  expect(form).toMatchObject({ regulars: TABLE, first: dayAt(games[3].startedAt) });
  const second = suggestedForm(games, [seasonOf()], START + 5 * WEEK);
  expect(second.regulars).toEqual(['Ann', 'Ben', 'Mum', 'Dad']);

  const seasons = [seasonOf({ regulars: second.regulars, name: 'Family' }, 2), seasonOf()];
  expect(currentSeason(seasons, games, START + 5 * WEEK)).toBe(seasons[1]);
});

test.each([
  [{ name: ' ' }, 'name'],
  [{ first: '' }, 'dates'],
  [{ last: '2025-01-01' }, 'order'],
  [{ regulars: ['Ann', 'Ben'] }, 'few'],
  [{}, 'twin'],
  [{ name: 'Fridays' }, undefined],
])('the form %o has the fault %s', (part, fault) => {
  expect(faultOf({ ...formOf(seasonOf()), ...part }, [seasonOf()])).toBe(fault);
});
