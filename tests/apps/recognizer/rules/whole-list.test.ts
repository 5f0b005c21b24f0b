import { describe, expect, it } from 'vitest';
import { readyDeck } from '#decks/own.ts';
import { itemOf } from '#decks/rules/faces.ts';
import { partOf } from '#decks/rules/part.ts';
import { builtIn, canFillTable, shrunkTo, sizeOf, SYMBOLS_A_CARD } from '#decks/rules/recipe.ts';
import { range, uniqueBy } from '#lib/list.ts';
import { seeded, shuffled } from '#lib/random.ts';
import { deckOf, poolOf } from '#recognizer/rules/any-deck.ts';
import { deal } from '#recognizer/rules/deal.ts';
import { MAIN_DECK } from '#recognizer/rules/deck.ts';
import { FACE_TO_FACE } from '#recognizer/rules/games/first-to-target.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import { nextInChain } from '#recognizer/rules/pool.ts';
import { answersOf, cardsAfter, firstCards, placesOf } from '#recognizer/rules/table-cards.ts';

const COUNTS = [...range(194).map((n) => n + 7), 333, 1000];

/** Each way in which a listed game lays its cards, with its fewest and its most seats. */
const TABLES = uniqueBy(
  Object.entries(GAMES)
    .filter(([, game]) => !game.isSelfPaced)
    .flatMap(([kind, game]) => {
      const setup = { seed: 0, target: 5, waitsMs: [0, 0] };
      const { seating } = game.start(MAIN_DECK, setup, { points: [], sitOuts: [] }).cards;
      const counts = seating.comparesWith === 'shared' ? [1] : game.seatCounts;
      return [counts[0], counts.at(-1)].map((seatCount) => [kind, seatCount, seating]);
    }),
  ([, ...table]) => JSON.stringify(table),
);

const plain = (count) =>
  readyDeck({ name: '', items: range(count).map((n) => [`word ${n}`, `wort ${n}`]) });

/** Up to a third of the items have, in capitals, a face of an earlier one. */
function tricky(count, seed = count) {
  const random = seeded(seed);
  const items = [...plain(count).items];
  const pick = (below) => Math.floor(random() * below);
  const copies = shuffled(range(count).slice(1), random).slice(0, 1 + pick(count / 3));
  for (const place of copies.sort((a, b) => a - b))
    items[place] = items[place].with(pick(2), items[pick(place)][pick(2)].toUpperCase());
  return readyDeck({ name: '', items }) ?? tricky(count, seed + 1000);
}

const DECKS = new Map(COUNTS.map((count) => [count, tricky(count)]));

/** What is wrong with these cards as one table, judged by their faces alone. */
function faultOf(recipe, cards, pairs) {
  const size = sizeOf(recipe);
  if (cards.some((card) => new Set(card).size !== size || card.length !== size)) return 'size';
  if (pairs.some(([a, b]) => cards[a].filter((id) => cards[b].includes(id)).length !== 1))
    return 'answers';
  const faces = [...new Set(cards.flat())].flatMap((id) => [
    ...new Set(itemOf(recipe, id).map((face) => face.toLowerCase())),
  ]);
  return new Set(faces).size < faces.length ? 'look-alikes' : undefined;
}

const chain = (recipe, seed, cardCount) =>
  deal({ deck: deckOf(recipe), dealVersion: 2, seed, cardCount });

/** Each table of a game in which anybody may take any point. */
function played(recipe, seating, seatCount, seed, points) {
  const [deck, random] = [deckOf(recipe), seeded(seed, 99)];
  let cards = firstCards(deck, { seating, seatCount, seed });
  return range(points).map(() => {
    const [before, taker] = [cards, Math.floor(random() * seatCount)];
    cards = cardsAfter(deck, before, taker);
    return { cards: before, taker, after: cards };
  });
}

describe('practice and a race', () => {
  it('ask every item before any twice, with one answer a pair and no look-alikes', () => {
    for (const count of COUNTS) {
      const recipe = DECKS.get(count);
      const { symbols, answers } = chain(recipe, count, count + 12);
      const faults = answers.map((_, at) => faultOf(recipe, symbols.slice(at, at + 2), [[0, 1]]));
      expect(faults.filter(Boolean), `${count} items`).toEqual([]);
      expect(new Set(answers).size, `${count} items`).toBe(count);
      if (count > 30) expect(new Set(answers.slice(0, count - 6)).size).toBe(count - 6);
    }
  });

  it.each([7, 8, 12, 13, 21, 31, 57, 58])('go round and round %i unlike items', (count) => {
    for (const seed of range(10)) {
      const { answers } = chain(plain(count), seed, 3 * count + 1);
      const laps = range(3).map((lap) => new Set(answers.slice(lap * count, (lap + 1) * count)));
      expect(laps.map(({ size }) => size)).toEqual([count, count, count]);
    }
  });
});

describe.each(TABLES)('%s at %i', (_, seatCount, seating) => {
  const points = GAMES.collect.mostAnswers({ target: 5 }, seatCount);
  const pairsIn = (cards) => range(seatCount).map((seat) => placesOf(cards, seat));

  it('has one answer a pair and no look-alikes, for any count and size', () => {
    const small = range(150).map((n) => tricky(7 + (n % 25), n));
    for (const [seed, whole] of [...DECKS.values(), ...small].entries()) {
      if (seating.comparesWith === 'middle' && !canFillTable(whole)) continue;
      const lowered = seed % 3 ? whole : shrunkTo(whole, SYMBOLS_A_CARD[seed % 5]);
      const recipe = partOf(lowered, seed, points);
      expect(sizeOf(recipe)).toBe(sizeOf(lowered));
      const faults = played(recipe, seating, seatCount, seed, 10).map(({ cards, after }) => {
        const kept = after.lying.filter((card) => cards.lying.includes(card));
        if (kept.length !== cards.lying.length - 1) return 'changed';
        const lying = cards.lying.map(({ symbols }) => symbols);
        return faultOf(recipe, lying, pairsIn(cards));
      });
      expect(faults.filter(Boolean), `${whole.items.length} items, seed ${seed}`).toEqual([]);
    }
  });

  it('deals every item, for any count', () => {
    for (const count of COUNTS) {
      const whole = DECKS.get(count);
      if (seating.comparesWith === 'middle' && !canFillTable(whole)) continue;
      const undealt = new Set(whole.items);
      // By chance alone, an item of a thousand can miss a hundred games.
      for (let seed = 0; seed < 20 + count / 2 && undealt.size > 0; seed++) {
        const recipe = partOf(whole, seed, points);
        if (!recipe.items.some((item) => undealt.has(item))) continue;
        // The shortest game to five shows the first table, and one after each of four points.
        const turns = played(recipe, seating, seatCount, seed, 4);
        for (const { lying } of [turns[0].cards, ...turns.map(({ after }) => after)])
          for (const { symbols } of lying)
            for (const id of symbols) undealt.delete(itemOf(recipe, id));
      }
      expect([...undealt], `${count} items`).toEqual([]);
    }
  });

  it('finds no item twice in a game to five, where the list is long', () => {
    for (const seed of range(20)) {
      const tables = played(partOf(plain(300), seed, points), seating, seatCount, seed, points);
      const found = tables.map(({ cards, taker }) => answersOf(cards)[taker]);
      expect(new Set(found).size).toBe(points);
    }
  });
});

it.each([
  ['duel', 2, { target: 15 }, 29],
  ['collect', 4, { target: 15 }, 57],
  ['shed', 3, { target: 15, piles: [30, 0, 23] }, 66],
  ['team-up', 1, { target: 30 }, 74],
  ['team-up', 3, { target: 30 }, 222],
  ['big-screen', 6, { target: 10 }, 110],
])('asks no item twice in the longest game of %s for %i', (kind, seatCount, terms, most) => {
  const game = GAMES[kind];
  expect(game.mostAnswers(terms, seatCount)).toBe(most);
  const deck = deckOf(partOf(plain(300), 1, most));
  const setup = { ...terms, seed: 1, waitsMs: Array(seatCount).fill(0) };
  let { cards } = game.start(deck, setup, { points: [], sitOuts: [] });
  const found = new Set();
  for (const turn of range(game.isTeam ? most / seatCount : most)) {
    const [answers, taker] = [answersOf(cards), turn % seatCount];
    for (const id of game.isTeam ? answers : [answers[taker]]) found.add(id);
    cards = cardsAfter(deck, cards, taker);
  }
  expect(found.size).toBe(most);
});

it('repeats an answer in a duel only when the card that stays has nothing newer', () => {
  for (const count of [7, 13, 16, 30]) {
    const found = [];
    const turnsOf = (id) => found.filter((other) => other === id).length;
    for (const { cards, taker, after } of played(plain(count), FACE_TO_FACE, 2, count, 29)) {
      const [last] = answersOf(cards);
      found.push(last);
      const others = cards.lying[1 - taker].symbols.filter((id) => id !== last);
      expect(turnsOf(answersOf(after)[0])).toBe(Math.min(...others.map(turnsOf)));
    }
  }
});

it.each([58, 200, 1000])('gives each of %i items to some game, with its note', (count) => {
  const whole = { ...tricky(count), notes: range(count).map(String) };
  const parts = range(500).map((seed) => partOf(whole, seed, 9));
  expect(Math.max(...parts.map(({ items }) => items.length))).toBe(57);
  expect(new Set(parts.flatMap(({ notes }) => notes)).size).toBe(count);
  expect(parts[0].items).toEqual(parts[0].notes.map((place) => whole.items[place]));
});

describe('a given sequence of answers', () => {
  function answersFor(pool, wanted, count) {
    const random = seeded(5);
    let card;
    return range(count).map(() => {
      card = nextInChain(pool, card, wanted, random);
      if (wanted.includes(card.answer)) wanted.splice(wanted.indexOf(card.answer), 1);
      return card.answer;
    });
  }

  it.each([plain(7), plain(60), builtIn(4)])('is dealt in its order', (recipe) => {
    const pool = poolOf(recipe);
    const wanted = [3, 1, 4, 0, 5, 3, 2, 6, 1].map((place) => pool.ids[place]);
    expect(answersFor(pool, [...wanted], wanted.length)).toEqual(wanted);
  });

  it('lets an item wait while it is on the table', () => {
    const answers = answersFor(poolOf(plain(13)), ['item-2', 'item-2'], 4);
    expect(answers.map((id) => id === 'item-2')).toEqual([true, false, false, true]);
  });
});
