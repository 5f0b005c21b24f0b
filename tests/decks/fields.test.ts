import { expect, it } from 'vitest';
import * as z from 'zod/mini';
import { storedKey, storedLabel, storedRecipe } from '#decks/fields.ts';
import { builtIn, deckRecipe } from '#decks/rules/recipe.ts';
import { fromStored, open, rows, toStored } from '#platform/storage/format.ts';
import { LISTS } from './rules/lists.ts';

const own = { id: 'week', name: 'Sums', items: LISTS.sums, languages: ['en', ''] };

it.each([
  [4, builtIn(4), storedRecipe],
  [{ ...own, isPlane: false }, { kind: 'own', ...own }, storedRecipe],
  [{ ...own, isPlane: true }, { kind: 'own', ...own, isPlane: true }, storedRecipe],
  [8, builtIn(8), storedKey],
  ['week', { kind: 'kept', id: 'week' }, storedKey],
  [{ id: 'week', symbols: 3 }, { kind: 'kept', id: 'week', symbols: 3 }, storedKey],
  [5, builtIn(5), storedLabel],
  ['', { kind: 'own', name: '' }, storedLabel],
])('a deck is stored without its kind (%#)', (stored, deck, codec) => {
  const format = { version: 1, codecs: { deck: codec } };
  const inStorage = { version: 1, games: [{ deck: stored }] };
  expect(toStored(format, { games: [{ deck }] })).toEqual(inStorage);
  expect(fromStored(format, inStorage).games).toEqual([{ deck }]);
});

it.each([
  ['too few items', { items: LISTS.sums.slice(0, 2) }],
  ['an item that is none', { items: [...LISTS.sums, 7] }],
  ['a field of no deck', { colour: 'red' }],
])('a stored game is lost, and no other, if its deck has %s', (_, damage) => {
  const schema = z.object({ games: rows(z.object({ deck: deckRecipe })) });
  const format = { version: 1, schema, codecs: { deck: storedRecipe } };
  const games = [{ deck: { ...own, isPlane: false, ...damage } }, { deck: 4 }];
  const value = { games: [{ deck: builtIn(4) }] };
  expect(open(format, { version: 1, games })).toEqual({ state: 'read', value, losses: 1 });
});
