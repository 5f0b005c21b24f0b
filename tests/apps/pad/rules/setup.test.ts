import { expect, test } from 'vitest';
import { join, refusalOf, swapped } from '#pad/rules/players.ts';
import { isUnfinished, reachableStep, rolesOf } from '#pad/rules/setup.ts';
import { range } from '#lib/list.ts';
import { named, playersOf } from '../table.ts';

const names = (players) => players.map(({ name }) => name);

test.each([
  ['Ann ', 'ann'],
  ['Ann  Marie', ' ann marie'],
  ['Zoe\u0308', 'ZOË'],
  ['Strauß', 'STRAUSS'],
  ['Ann', 'A\u200bnn'],
])('%j and %j are one player', (first, second) => {
  expect(refusalOf(join([], first), second)).toBe('taken');
});

test.each(['', '  ', '\u200b', '\t\n'])('%j is no name', (typed) => {
  expect(refusalOf([], typed)).toBe('empty');
});

test('emoji and right-to-left names are kept whole', () => {
  const typed = ['👩‍👩‍👧', '🦊', 'שרה', 'محمد'];
  expect(names(named(typed))).toEqual(typed);
});

test('a player too many is refused, and eight have a mascot each', () => {
  expect(refusalOf(playersOf(6), 'Gus', 6)).toBe('full');
  expect(refusalOf(playersOf(8), 'Ivo')).toBe('full');
  expect(new Set(playersOf(8).map(({ mascot }) => mascot)).size).toBe(8);
});

test('a player swaps with a neighbour, and never past either end', () => {
  expect(names(swapped(playersOf(3), 2, -1))).toEqual(['Ann', 'Cleo', 'Ben']);
  expect(swapped(playersOf(3), 0, -1)).toEqual(playersOf(3));
  expect(swapped(playersOf(3), 2, 1)).toEqual(playersOf(3));
});

test('a step that is no step, or out of reach, is step 1', () => {
  const asked = ['2', '3', 'x', '0', '4', '2.5', '', null];
  expect(asked.map((step) => reachableStep(step, { players: playersOf(3) }))).toEqual([
    2, 3, 1, 1, 1, 1, 1, 1,
  ]);
  expect(reachableStep('3', { players: playersOf(2) })).toBe(1);
});

test('a set-up lasts 30 days untouched', () => {
  const setup = { players: playersOf(1), changedAt: 0 };
  expect([29.9, 30].map((days) => isUnfinished(setup, days * 86_400_000))).toEqual([true, false]);
});

test('roles differ from seat to seat and from seed to seed', () => {
  const casts = range(20).map((seed) => rolesOf(seed).slice(0, 6));
  for (const cast of casts) {
    expect([cast[0], cast[1], new Set(cast).size]).toEqual(['dealer', 'first', 6]);
  }
  expect(new Set(casts.map(String)).size).toBeGreaterThan(15);
});

test('a name from an earlier game keeps its spelling', () => {
  expect(names(join([], 'ann  marie', ['Ben', 'Ann Marie']))).toEqual(['Ann Marie']);
});
