import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '#dash/rules/deal.ts';
import { COLOURS, meaningOf } from '#dash/rules/face.ts';
import { levelOf } from '#dash/rules/levels.ts';
import { setWords } from '#dash/rules/own-deck.ts';
import { messagesIn } from '#i18n/catalogues.ts';
import { LOCALES } from '#i18n/locales.ts';
import { MAX_SEED } from '#lib/random.ts';

const seeds = fc.integer({ min: 0, max: MAX_SEED });
const dealt = (mode, round, seed) => deal(levelOf(mode, round), seed, round);

const forEveryDeal = (mode, min, max, check) =>
  fc.assert(
    fc.property(seeds, fc.integer({ min, max }), (seed, round) => {
      check(dealt(mode, round, seed), levelOf(mode, round));
    }),
  );

test.each([
  ['classic', 1, 14, 'picture'],
  ['twist', 1, 3, 'patch'],
  ['twist', 4, 6, 'quarters'],
])('%s rounds %i to %i have each %s exactly twice', (mode, min, max, type) =>
  forEveryDeal(mode, min, max, (cards, { pairs }) => {
    expect(new Set(cards.map((card) => card.type))).toEqual(new Set([type]));
    const copies = Object.values(Object.groupBy(cards, meaningOf)).map((alike) => alike.length);
    expect(copies).toEqual(Array(pairs).fill(2));
  }),
);

test('quarters come with their decoys, but for one odd pair', () =>
  forEveryDeal('twist', 4, 6, (cards, { pairs }) => {
    const lonely = cards.filter(
      (card) =>
        !cards.some(({ falling, rising }) => falling === card.rising && rising === card.falling),
    );
    expect(lonely).toHaveLength(2 * (pairs % 2));
    expect(cards.filter(({ falling, rising }) => falling === rising)).toEqual([]);
  }));

test('each word has a patch of its colour, and is printed in another', () =>
  forEveryDeal('twist', 7, 9, (cards) => {
    const { word, patch } = Object.groupBy(cards, (card) => card.type);
    expect(word.map(meaningOf).sort()).toEqual(patch.map(meaningOf).sort());
    expect(word.filter(({ colour, ink }) => colour === ink)).toEqual([]);
  }));

test('mixed rounds have all three kinds', () =>
  forEveryDeal('twist', 10, 14, (cards) => {
    const { word, patch, quarters } = Object.groupBy(cards, (card) => card.type);
    expect(quarters.length).toBeGreaterThan(0);
    expect(word.length).toBeGreaterThan(0);
    expect(patch.length).toBeGreaterThan(word.length);
  }));

test('a seed gives the same deal again, and each round another', () => {
  expect(dealt('classic', 13, 5)).toEqual(dealt('classic', 13, 5));
  expect(dealt('classic', 13, 5)).not.toEqual(dealt('classic', 14, 5));
});

test.each(LOCALES)('the colour words in "%s" are short and distinct', (locale) => {
  const words = Object.values(messagesIn(locale).dash.colours);
  expect(new Set(words).size).toBe(COLOURS.length);
  // In estimated ems, which run high for Cyrillic. A sweep measures the words on a real card.
  const lines = words.flatMap((word) => word.replace('\u00ad', '-\n').split('\n'));
  expect(lines.filter((line) => setWords(line).width > 4.5)).toEqual([]);
});
