import { describe, expect, it } from 'vitest';
import { readyDeck, shortfallOf } from '#decks/own.ts';
import { outcomeOf } from '#decks/rules/draft.ts';
import { canBeSent, canFillTable, deckRecipe, shrunkTo, sizeOf } from '#decks/rules/recipe.ts';
import { range } from '#lib/list.ts';

const words = (count) => range(count).map((n) => [`word ${n}`]);
const deck = (items, more) => readyDeck({ name: '', items, ...more });
const SIE = [
  ['sie', 'she'],
  ['Sie', 'you'],
];

describe('a draft', () => {
  const outcome = (entries, more) => outcomeOf({ entries, pictures: [], ...more });

  it('has a repeated line once, and keeps each note by its item', () => {
    const entries = [{ faces: ['a'] }, { faces: ['a'] }, { faces: ['猫', 'cat'], note: 'māo' }];
    expect(outcome(entries, { pictures: [[{ symbol: 'sun' }]] })).toEqual({
      refused: [],
      sources: [undefined, entries[0], entries[2]],
      items: [[{ symbol: 'sun' }], ['a'], ['猫', 'cat']],
      notes: ['', '', 'māo'],
    });
  });

  it('refuses a long face, and shortens a long note', () => {
    const entries = [
      { faces: ['x'.repeat(31)] },
      { faces: ['x'.repeat(30)], note: 'y'.repeat(500) },
    ];
    const { refused, notes } = outcome(entries);
    expect(refused).toEqual([entries[0]]);
    expect(notes).toEqual([`${'y'.repeat(119)}…`]);
  });

  it('names the symbols that have no name', () => {
    const pictures = [[{ symbol: 'sun' }], [{ symbol: 'cat' }, 'Mieze']];
    const { items } = outcome([], { pictures, symbolNames: { sun: 'Sonne', cat: 'Katze' } });
    expect(items.map(([, name]) => name)).toEqual(['Sonne', 'Mieze']);
  });
});

describe('an own deck', () => {
  // prettier-ignore
  it.each([[7, 3], [12, 3], [13, 4], [16, 4], [21, 5], [56, 6], [57, 8], [1000, 8]])(
    'of %i items has %i symbols a card, or fewer, and always all its items',
    (count, size) => {
      const whole = deck(words(count));
      expect(deckRecipe.parse(whole)).toEqual(whole);
      expect(sizeOf(whole)).toBe(size);
      for (const lowered of [shrunkTo(whole, 3), deck(words(count), { symbolsACard: 3 })])
        expect([sizeOf(lowered), lowered.items.length]).toEqual([3, count]);
    },
  );

  it('needs 7 to 1,000 items', () => {
    expect([deck(words(6)), deck(words(1001))]).toEqual([undefined, undefined]);
    expect(shortfallOf(words(4))).toMatchObject({ missing: 3, isCrowded: false });
  });

  it('goes to a room at any length, but not with photos', () => {
    const photo = [{ photo: 'photo-0123456789abcdef' }];
    expect([words(1000), [photo, ...words(6)]].map((items) => canBeSent(deck(items)))).toEqual([
      true,
      false,
    ]);
  });
});

describe('look-alikes', () => {
  // prettier-ignore
  it.each([
    [['See', 'lake'], ['sehen', 'see']],
    SIE,
    [['7 × 8', '56'], ['8 × 7', '56']],
    [['it’s'], ["it's"]],
    [['\u2764\uFE0F'], ['\u2764']],
    [[{ symbol: 'cat' }], ['the cat', 'le chat']],
    [[{ symbol: 'cat' }, 'gato'], ['Mačka']],
    [[{ symbol: 'cat' }], ['die Katze']],
    [['un chat'], ['chat']],
    [['قطة'], ['القطة']],
  ])('%j and %j are marked, and need no message', (...pair) => {
    expect(deck([...pair, ...words(11)])).toMatchObject({ alike: [[0, 1]] });
    expect(shortfallOf([...pair, ...words(11)])).toMatchObject({ isCrowded: false, sizes: [3, 4] });
  });

  it('are not one item’s own faces, nor two names of a drawing that is not there', () => {
    const items = [['Hand', 'hand'], [{ symbol: 'sun' }, 'sun'], ['cat'], ['Katze'], ...words(3)];
    expect(deck(items).alike).toEqual([]);
  });

  it('cost a small deck symbols, and then there is a message', () => {
    const items = [...range(4).map((n) => [`${n} + ${9 - n}`, '9']), ...words(9)];
    expect(sizeOf(deck(items))).toBe(3);
    expect(shortfallOf(items)).toMatchObject({ isCrowded: true, missing: 0 });
  });

  it('leave seven items a pair of cards, but no full table', () => {
    expect([5, 6].map((n) => canFillTable(deck([...SIE, ...words(n)])))).toEqual([false, true]);
  });

  it('keep a deck from being played if no two cards can be filled, whatever it claims', () => {
    const items = range(30).map((n) => [`noun ${n}`, ['der', 'die', 'das'][n % 3]]);
    expect(deck(items)).toBeUndefined();
    expect(shortfallOf(items)).toMatchObject({ isCrowded: true, missing: 2 });
    const claimed = { kind: 'own', name: '', items: words(7), alike: [[0, 1, 2, 3]] };
    expect(deckRecipe.safeParse(claimed).success).toBe(false);
  });
});
