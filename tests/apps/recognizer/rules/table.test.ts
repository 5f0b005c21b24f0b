import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FACE_TO_FACE, ROUND_THE_MIDDLE } from '#recognizer/rules/games/first-to-target.ts';
import { projectivePlane } from '#recognizer/rules/deck.ts';
import { SYMBOLS_A_CARD } from '#decks/rules/recipe.ts';
import { answerFor, answersOf, placesOf, SHARED_PAIR } from '#recognizer/rules/table-cards.ts';
import { openTable, play, scoreOf, TARGETS, verdictOf, winnerOf } from '#recognizer/rules/table.ts';
import { range, sum } from '#lib/list.ts';

const deckOf = (order) => ({ cards: projectivePlane(order).map((card) => card.map(String)) });
const DECKS = SYMBOLS_A_CARD.map((size) => deckOf(size - 1));
const MAIN = deckOf(7);

const scoresOf = (table) => table.waitsMs.map((_, seat) => scoreOf(table, seat));
const SEATINGS = { duel: FACE_TO_FACE, party: ROUND_THE_MIDDLE, pair: SHARED_PAIR };
const ownCard = ({ cards }, seat) => cards.lying[placesOf(cards, seat)[0]].symbols;

describe('a party', () => {
  const order = { seating: ROUND_THE_MIDDLE, seed: 7, target: 5, waitsMs: [0, 0, 0] };
  const turned = (takers = [], more = {}) => {
    const points = takers.map((seat) => ({ seat, ms: 900 }));
    return play(MAIN, openTable(MAIN, { ...order, ...more }, { points, sitOuts: [] }), {
      type: 'turn',
      at: 1000,
    });
  };
  const right = (table, seat, at) => ({ seat, at, symbol: answerFor(table.cards, seat) });
  const wrong = (table, seat, at) => {
    const spared = [answerFor(table.cards, seat), table.lastAnswers?.[seat]];
    return { seat, at, symbol: ownCard(table, seat).find((id) => !spared.includes(id)) };
  };
  const pressed = (table, ...presses) =>
    presses.reduce((now, press) => play(MAIN, now, { type: 'press', ...press }), table);
  const settled = (table, ...presses) =>
    play(MAIN, pressed(table, ...presses), { type: 'settle', at: 3000 });

  it('takes no press before the cards are turned, or from a seat that is not there', () => {
    const table = turned();
    expect(verdictOf(openTable(MAIN, order), right(table, 0, 5000))).toBeUndefined();
    expect(pressed(table, right(table, 0, 999), { ...right(table, 0, 2000), seat: 3 })).toBe(table);
    expect(verdictOf(table, right(table, 0, 1000))).toBe('match');
  });

  it('gives the middle card to the earliest press, whichever arrives first', () => {
    const table = turned([1]);
    const after = settled(table, right(table, 0, 2000.2), right(table, 1, 2000.1));
    expect(after.points.at(-1)).toEqual({ seat: 1, ms: 1000 });
    const [first, , third, middle] = table.cards.lying;
    expect(after.cards.lying).toEqual([first, middle, third, expect.objectContaining({ draw: 5 })]);
  });

  it.each([
    [[0, 2], 1],
    [[0, 0, 1, 1, 2], 2],
    [[2, 0, 1], 2],
  ])('after points to %j, gives a dead heat to seat %i', (takers, seat) => {
    const table = turned(takers);
    const after = settled(table, ...range(3).map((each) => right(table, each, 2000)));
    expect(after.points.at(-1).seat).toBe(seat);
  });

  it('sits a player out for one second after a wrong press, and nobody else', () => {
    const table = pressed(turned(), wrong(turned(), 0, 2000));
    const presses = [right(table, 0, 2999), right(table, 0, 3000), right(table, 1, 2001)];
    const verdicts = presses.map((press) => verdictOf(table, press));
    expect(verdicts).toEqual([undefined, 'match', 'match']);
  });

  it('counts a double tap as one slip, and a second slip as two seconds that outlast the pair', () => {
    const once = pressed(turned(), wrong(turned(), 0, 1500), wrong(turned(), 0, 1620));
    expect(once.sitOuts[0]).toMatchObject({ until: 2500, wrongPresses: 1 });
    const table = settled(once, wrong(once, 0, 2500), right(once, 1, 2990));
    const verdicts = [4499, 4500].map((at) => verdictOf(table, right(table, 0, at)));
    expect(verdicts).toEqual([undefined, 'match']);
    expect(pressed(table, wrong(table, 0, 4500)).sitOuts[0].until).toBe(8500);
    expect(pressed(table, right(table, 0, 4500)).sitOuts[0].step).toBe(1);
  });

  it('neither scores nor punishes a finger that was on its way', () => {
    const before = turned();
    const table = settled(before, right(before, 0, 2970));
    const spared = [wrong(table, 1, 3349), right(table, 0, 3349), right(before, 1, 3799)];
    expect(pressed(table, ...spared)).toBe(table);
    expect(verdictOf(table, wrong(table, 1, 3350))).toBe('wrong');
    expect(verdictOf(table, right(before, 1, 3800))).toBe('wrong');
    expect(verdictOf(table, right(before, 0, 3350))).toBe('wrong');
  });

  it('keeps a card face down for its wait, after every turn', () => {
    const first = turned([], { waitsMs: [0, 2000, 0] });
    const second = settled(first, right(first, 0, 2000));
    expect(verdictOf(first, right(first, 1, 2999))).toBeUndefined();
    expect(verdictOf(second, right(second, 1, 4999))).toBeUndefined();
    expect(verdictOf(second, right(second, 1, 5000))).toBe('match');
  });

  it('takes no press once it is won', () => {
    const table = turned([1, 0, 1, 1, 1, 1]);
    expect(winnerOf(table)).toBe(1);
    expect(settled(table, right(table, 0, 2000))).toBe(table);
  });
});

describe('any table', () => {
  const seatings = [['duel', 2], ...[2, 3, 4].map((seats) => ['party', seats]), ['pair', 40]];
  const step = fc.record({
    type: fc.constantFrom('press', 'press', 'settle'),
    seat: fc.nat(),
    // Null is the right symbol.
    pick: fc.option(fc.nat(), { freq: 2 }),
    laterMs: fc.constantFrom(0, 1, 400, 1200),
  });
  const steps = fc.array(step, { minLength: 120, maxLength: 120 });

  function expectSound(deck, table) {
    const lying = table.cards.lying.map(({ symbols }) => symbols);
    expect(new Set(lying).size).toBe(lying.length);
    expect(lying.every((card) => deck.cards.includes(card))).toBe(true);
    const shared = range(table.cards.seatCount).map((seat) => {
      const [own, other] = placesOf(table.cards, seat).map((place) => lying[place]);
      return own.filter((symbol) => other.includes(symbol));
    });
    expect(shared).toEqual(answersOf(table.cards).map((answer) => [answer]));
    expect(sum(scoresOf(table))).toBe(table.points.length);
    expect(Math.max(...scoresOf(table))).toBeLessThanOrEqual(table.target);
  }

  it.each(DECKS.flatMap((deck) => seatings.map((each) => [...each, deck.cards.length, deck])))(
    'as a %s of %i with %i cards, has one answer a seat, one taker a point, and replays',
    async (seating, seatCount, _, deck) => {
      const check = (seed, target, moves) => {
        const order = {
          seating: SEATINGS[seating],
          seed,
          target,
          waitsMs: range(seatCount).map((n) => n % 2),
        };
        const events = [{ type: 'turn', at: 0 }];
        let [table, at] = [play(deck, openTable(deck, order), events[0]), 0];
        expectSound(deck, table);
        for (const move of moves) {
          const [before, seat] = [table, move.seat % seatCount];
          const card = ownCard(table, seat);
          const symbol =
            move.pick === null ? answerFor(table.cards, seat) : card[move.pick % card.length];
          events.push({ type: move.type, seat, symbol, at: (at += move.laterMs) });
          table = play(deck, table, events.at(-1));
          const isPoint = move.type === 'settle' && before.claims.length > 0;
          expect(table.points.length).toBe(before.points.length + Number(isPoint));
          if (isPoint) expectSound(deck, table);
        }
        const viaJson = (now, event) => JSON.parse(JSON.stringify(play(deck, now, event)));
        expect(events.reduce(viaJson, openTable(deck, order))).toEqual(table);
        expect(openTable(deck, order, table).cards).toEqual(table.cards);
      };
      await fc.assert(fc.property(fc.nat(), fc.constantFrom(...TARGETS), steps, check), {
        numRuns: 8,
      });
    },
  );

  it.each(seatings)('as a %s of %i, never repeats an answer with the main deck', (seating, n) => {
    const order = {
      seating: SEATINGS[seating],
      seed: 1,
      target: 99,
      waitsMs: range(n).map(() => 0),
    };
    let table = play(MAIN, openTable(MAIN, order), { type: 'turn', at: 0 });
    for (const point of range(98)) {
      const claims = [{ seat: (point * point) % n, ms: 1 }];
      table = play(MAIN, { ...table, claims }, { type: 'settle', at: 0 });
      const answers = answersOf(table.cards);
      expect(answers.filter((id) => table.lastAnswers.includes(id))).toEqual([]);
    }
  });
});
