import { describe, expect, it } from 'vitest';
import { readyDeck } from '#decks/own.ts';
import { mean, range } from '#lib/list.ts';
import { seeded } from '#lib/random.ts';
import { deckOf } from '#recognizer/rules/any-deck.ts';
import { DECKS } from '#recognizer/rules/deck.ts';
import { ROUND_THE_MIDDLE } from '#recognizer/rules/games/first-to-target.ts';
import { answerFor, cardsAfter, firstCards, symbolsAt } from '#recognizer/rules/table-cards.ts';

const WORDS = deckOf(readyDeck({ name: '', items: range(60).map((n) => [`a${n}`, `b${n}`]) }));

/** The tables of a game of three, in which anybody may take any point. */
function tablesOf(deck, shown, seed) {
  const random = seeded(seed, 99);
  let cards = firstCards(deck, { seating: ROUND_THE_MIDDLE, seatCount: 3, seed, shown });
  return [
    cards,
    ...range(25).map(() => (cards = cardsAfter(deck, cards, Math.floor(3 * random())))),
  ];
}

describe.each([
  ['eight symbols', DECKS[8], 3],
  ['eight symbols', DECKS[8], 6],
  ['five symbols', DECKS[5], 3],
  ['words', WORDS, 3],
])('an easier card, of %s', (_, deck, count) => {
  const games = range(24).map((seed) => tablesOf(deck, [count], seed));

  it(`shows ${count} of its symbols, with the answer`, () => {
    for (const cards of games.flat()) {
      const shown = symbolsAt(cards, 0);
      expect(new Set(shown).size).toBe(count);
      expect(shown.every((id) => cards.lying[0].symbols.includes(id))).toBe(true);
      expect(shown.filter((id) => symbolsAt(cards, 3).includes(id))).toEqual([answerFor(cards, 0)]);
    }
  });

  it('changes nothing for the other seats', () => {
    const seen = (cards) => [1, 2, 3].map((place) => symbolsAt(cards, place));
    expect(games[0].map(seen)).toEqual(tablesOf(deck, [], 0).map(seen));
  });

  it('has the answer among its new symbols no more often than among those that stayed', () => {
    const symbols = games.flatMap((tables) =>
      tables.slice(1).flatMap((cards, before) =>
        symbolsAt(cards, 0).map((id) => ({
          isNew: !symbolsAt(tables[before], 0).includes(id),
          isAnswer: id === answerFor(cards, 0),
        })),
      ),
    );
    for (const isNew of [true, false]) {
      const some = symbols.filter((one) => one.isNew === isNew);
      const share = mean(some.map(({ isAnswer }) => Number(isAnswer)));
      expect(Math.abs(share - 1 / count)).toBeLessThan(0.06);
    }
  });
});

it.each([4, 7, 8])('leaves a card of four whole when %i are asked for', (count) => {
  expect(tablesOf(DECKS[4], [count], 1).map((cards) => symbolsAt(cards, 0).length)).toEqual(
    range(26).fill(4),
  );
});
