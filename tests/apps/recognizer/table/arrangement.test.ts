import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { SYMBOLS_A_CARD } from '#decks/rules/recipe.ts';
import { DECKS } from '#recognizer/rules/deck.ts';
import { allCards, deal, DEAL_VERSION } from '#recognizer/rules/deal.ts';
import { arrange } from '#recognizer/table/arrangement.ts';
import { along, PILE_DEPTH } from '#recognizer/table/boxes.ts';
import { fewerSymbols, smallestSymbolPx } from '#recognizer/table/legible.ts';

const TABLES = [
  ['duel', 2],
  ['party', 2],
  ['party', 3],
  ['party', 4],
];

const gap = (a, b) =>
  Math.hypot(
    Math.max(0, Math.abs(a.x - b.x) - ((a.width ?? 0) + (b.width ?? 0)) / 2),
    Math.max(0, Math.abs(a.y - b.y) - ((a.height ?? 0) + (b.height ?? 0)) / 2),
  );
const pairsOf = (items) =>
  items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other]));

it.each([...TABLES, ['team', 1]])(
  'a %s of %i fits any screen, with nothing overlapping',
  async (seating, seatCount) => {
    const side = fc.integer({ min: 260, max: 2600 });
    const check = (width, height, target, liesFlat) => {
      const { cardPx, seats, middle, leave } = arrange(
        { width, height },
        {
          hasMiddle: seating !== 'duel',
          hasClock: seating === 'team',
          seatCount,
          target,
          liesFlat,
        },
      );
      const cards = [...seats.map(({ card }) => card), ...(middle ? [middle] : [])];
      const plates = seats.map(({ plate, turn }) =>
        turn % 180 === 0 ? plate : { ...plate, width: plate.height, height: plate.width },
      );
      const boxes = [...plates, { ...leave, width: 44, height: 48 }];
      const pileEnds = seats.map(({ card, pileWay }) => along(card, pileWay, PILE_DEPTH * cardPx));
      for (const box of [
        ...boxes,
        ...[...cards, ...pileEnds].map((card) => ({ ...card, width: cardPx, height: cardPx })),
      ]) {
        expect(2 * Math.abs(box.x) + box.width).toBeLessThan(width + 0.01);
        expect(2 * Math.abs(box.y) + box.height).toBeLessThan(height + 0.01);
      }
      expect(Math.min(...pairsOf(cards).map((pair) => gap(...pair)))).toBeGreaterThan(cardPx);
      expect(Math.min(...pairsOf(boxes).map((pair) => gap(...pair)))).toBeGreaterThan(0);
      expect(
        Math.min(...boxes.flatMap((box) => cards.map((card) => gap(box, card)))),
      ).toBeGreaterThan(cardPx / 2);
      if (!liesFlat) expect(seats.filter(({ turn }) => turn !== 0)).toEqual([]);
    };
    const corners = [260, 2600].flatMap((width) =>
      [260, 2600].map((height) => [width, height, 15, true]),
    );
    await fc.assert(fc.property(side, side, fc.constantFrom(5, 10, 15), fc.boolean(), check), {
      numRuns: 60,
      examples: corners,
    });
  },
);

it.each([
  [390, 664, [305, 205, 178, 178]],
  [768, 1024, [485, 350, 350, 350]],
])('keeps the cards large at %i×%i, upright and sideways', (short, long, least) => {
  for (const [width, height] of [
    [short, long],
    [long, short],
  ]) {
    TABLES.forEach(([seating, seatCount], index) => {
      const { cardPx } = arrange(
        { width, height },
        { hasMiddle: seating === 'party', seatCount, target: 5, liesFlat: true },
      );
      expect(cardPx).toBeGreaterThanOrEqual(least[index]);
    });
  }
});

it('offers the most symbols that stay 32 px wide', () => {
  expect([400, 178, 177, 150, 60].map((cardPx) => fewerSymbols(cardPx, 8))).toEqual([
    undefined,
    undefined,
    6,
    4,
    3,
  ]);
  expect(fewerSymbols(60, 3)).toBeUndefined();
});

it.each(SYMBOLS_A_CARD)('knows how small a symbol among %i gets', (size) => {
  const cards = allCards(
    deal({ deck: DECKS[size], dealVersion: DEAL_VERSION, seed: 1, cardCount: 40 }),
  );
  const least = Math.min(...cards.flat().map(({ radius }) => radius));
  expect(least).toBeGreaterThanOrEqual(smallestSymbolPx(100, size));
});

it.each([
  [316, 564, 215],
  [386, 660, 280],
  [660, 386, 250],
  [816, 1176, 540],
  [1916, 1076, 780],
])('gives one person among computers large, upright cards at %i×%i', (width, height, least) => {
  for (const seatCount of [2, 3, 4]) {
    const shape = { hasMiddle: true, seatCount, target: 5, liesFlat: false, personSeat: 1 };
    const { cardPx, seats, middle, leave } = arrange({ width, height }, shape);
    if (seatCount === 2) expect(cardPx).toBeGreaterThanOrEqual(least);
    expect(seats.map(({ shrink }) => !shrink)).toEqual(seats.map((_, seat) => seat === 1));
    const discs = [...seats, { card: middle }].map(({ card: { x, y }, shrink = 1 }) => {
      return { x, y, radius: (shrink * cardPx) / 2 };
    });
    const boxes = [...seats.map(({ plate }) => plate), { ...leave, width: 44, height: 48 }];
    for (const [one, other] of pairsOf([...discs, ...boxes]))
      expect(gap(one, other)).toBeGreaterThan((one.radius ?? 0) + (other.radius ?? 0));
  }
});
