// What holds for every game in the list, so a new one is tested as soon as it is listed.
import { existsSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '#lib/list.ts';
import { between, seeded } from '#lib/random.ts';
import { deckOf } from '#recognizer/rules/any-deck.ts';
import { DECKS, MAIN_DECK } from '#recognizer/rules/deck.ts';
import { GAMES, kindsOn } from '#recognizer/rules/games/list.ts';
import { answersOf, placesOf, symbolsAt } from '#recognizer/rules/table-cards.ts';

const WORDS = deckOf({ kind: 'own', name: '', items: range(16).map((n) => [`a${n}`, `b${n}`]) });

const bySeat = (value) => fc.array(value, { minLength: 6, maxLength: 6 });

const orders = (game) =>
  fc
    .record({
      deck: fc.constantFrom(MAIN_DECK, DECKS[3], WORDS),
      seatCount: fc.constantFrom(...game.seatCounts),
      seed: fc.nat(),
      waitsMs: bySeat(fc.constantFrom(0, game.hasWaits ? 2000 : 0)),
      shown: bySeat(fc.constantFrom(0, game.page === 'room' ? 0 : 3)),
      piles: bySeat(fc.nat(7)),
    })
    .map(({ deck, seatCount, waitsMs, ...terms }) => ({
      deck,
      setup: { ...terms, target: game.lengths[0], waitsMs: waitsMs.slice(0, seatCount) },
    }));

const opened = (game, { deck, setup }, progress = { points: [], sitOuts: [] }, at = 0) =>
  game.move(deck, game.start(deck, setup, progress), { type: 'turn', at });

/** Seats press in any order, now and then wrongly, until the game is over. Gives every step. */
function playedOut(game, order) {
  const { deck, setup } = order;
  const pick = (
    (random) => (count) =>
      Math.floor(between(random, 0, count))
  )(seeded(setup.seed));
  const steps = [{ state: opened(game, order), at: 0, events: [] }];
  while (!game.view(steps.at(-1).state, steps.at(-1).at).isOver && steps.length < 1000) {
    const [{ state }, at] = [steps.at(-1), steps.at(-1).at + 900 + pick(2000)];
    const seat = pick(setup.waitsMs.length);
    const symbol = pick(8) === 0 ? 'none' : game.answerFor(deck, state, seat);
    const events = ['tick', 'press', 'settle'].map((type) => ({ type, seat, symbol, at }));
    const next = events.reduce((now, event) => game.move(deck, now, event), state);
    steps.push({ state: next, at, events });
  }
  return steps;
}

const forGames = (title, check) =>
  it.each(Object.entries(GAMES))(`%s ${title}`, (_, game) =>
    fc.assert(
      fc.property(orders(game), (order) => void check(game, order, playedOut(game, order))),
      { numRuns: 6 },
    ),
  );

forGames(
  'ends, with one winner or its time up, and takes no more presses',
  (game, order, steps) => {
    const { state, at } = steps.at(-1);
    const { isOver, seats } = game.view(state, at);
    const progress = game.progress(state);
    const standings = game.standings({ names: seats.map(String), ...order.setup, ...progress });
    expect(isOver).toBe(true);
    expect(standings.map(({ score }) => score)).toEqual(seats.map(({ score }) => score));
    expect(standings.filter(({ hasWon }) => hasWon)).toHaveLength(progress.isTimeUp ? 0 : 1);
    const press = { seat: 0, symbol: game.answerFor(order.deck, state, 0), at: at + 60_000 };
    expect(game.verdictOf(order.deck, state, press)).toBeUndefined();
  },
);

forGames('has one answer a seat', (game, { deck }, steps) => {
  for (const { state, at } of steps.slice(0, -1)) {
    const { cards, seats } = game.view(state, at);
    for (const seat of seats.keys()) {
      const answer = game.answerFor(deck, state, seat);
      expect(answer).toBeTypeOf('string');
      if (game.isSelfPaced) continue;
      const [own, other] = placesOf(cards, seat).map((place) => symbolsAt(cards, place));
      expect(own.filter((id) => other.includes(id))).toEqual([answer]);
    }
  }
});

forGames('goes on from any point', (game, order, steps) => {
  for (const { state, at } of steps) {
    const stored = JSON.parse(JSON.stringify(game.progress(state)));
    const [before, after] = [state, opened(game, order, stored, at)].map((one) => {
      const { cards, seats, clock, isOver } = game.view(one, at);
      const standing = seats.map(({ score, isDone, sitsOutMs }) => [score, isDone, sitsOutMs]);
      return { cards, rest: { standing, clock, isOver } };
    });
    expect(after.rest).toEqual(before.rest);
    // A clock has stood still, so its game goes on with the cards that would have come next.
    expect(after.cards).toEqual(game.isTeam ? game.nextCards(order.deck, state)[0] : before.cards);
  }
});

forGames('replays the same from its seed and moves', (game, order, steps) => {
  const events = steps.flatMap((step) => step.events);
  const move = (state, event) => game.move(order.deck, state, event);
  expect(events.reduce(move, opened(game, order))).toEqual(steps.at(-1).state);
});

it.each(kindsOn('party'))('%s gives every seat a new answer with the next cards', (kind) => {
  const game = GAMES[kind];
  const target = game.isTeam ? 400 : 60;
  const setup = { seed: 1, target, waitsMs: range(Math.max(...game.seatCounts)).map(() => 0) };
  const views = playedOut(game, { deck: MAIN_DECK, setup }).map(({ state }) => game.view(state, 0));
  // The very first cards are dealt blindly, and two of them may have one answer.
  const turns = [...new Set(views.map(({ cards }) => cards))].slice(5).map(answersOf);
  const repeats = turns.slice(1).flatMap((now, at) => now.filter((id, n) => id === turns[at][n]));
  expect(turns.length).toBeGreaterThan(1);
  expect(repeats).toEqual([]);
});

it.each(kindsOn('party'))('%s has a picture', (kind) => {
  expect(existsSync(`src/art/games/${kind}.svg`)).toBe(true);
});
