import { describe, expect, it } from 'vitest';
import { ROUND_THE_MIDDLE } from '#recognizer/rules/games/first-to-target.ts';
import { DECKS } from '#recognizer/rules/deck.ts';
import { answerFor } from '#recognizer/rules/table-cards.ts';
import { fastestMs, sittingOf, winnerIn, winsIn } from '#recognizer/rules/table-game.ts';
import { openTable, play } from '#recognizer/rules/table.ts';
import { offeredHelp } from '#recognizer/rules/waits.ts';
import { mean, range } from '#lib/list.ts';
import { between, seeded } from '#lib/random.ts';

/** On an easier card a find takes the hand's time, and of the eye's a share to this power. */
function findMs(pace, shown, { size, power = 0.5 }) {
  return 450 + (1000 * pace - 450) * ((shown || size) / size) ** power;
}

/** A game on the real rules. Each player's finds take their pace, give or take a third. */
function party(paces, { waits, shown }, random, { target = 5, size = 8, power }) {
  const deck = DECKS[size];
  const waitsMs = waits.map((wait) => 1000 * wait);
  const order = { seating: ROUND_THE_MIDDLE, seed: 1, target, waitsMs, shown };
  let table = play(deck, openTable(deck, order), { type: 'turn', at: 0 });
  const names = paces.map(String);
  const played = () => ({ kind: 'collect', names, target, points: table.points });
  while (winnerIn(played()) === undefined) {
    const presses = paces.map((pace, seat) => {
      const ms = findMs(pace, shown[seat], { size, power }) * between(random, 2 / 3, 4 / 3);
      const at = table.turnedAt + waitsMs[seat] + ms;
      return { type: 'press', seat, symbol: answerFor(table.cards, seat), at };
    });
    const at = Math.min(...presses.map((press) => press.at));
    table = [...presses, { type: 'settle', at }].reduce(
      (now, event) => play(deck, now, event),
      table,
    );
  }
  return { ...played(), waits, shown, symbolsACard: size };
}

/** Each seat's share of the games after the first, over many sittings. */
function shares(paces, { offersTaken = Infinity, ...options } = {}) {
  const games = range(40).flatMap((seed) => {
    const random = seeded(seed);
    const sitting = [party(paces, { waits: paces.map(() => 0), shown: [] }, random, options)];
    while (sitting.length <= 8) {
      const offer = sitting.length <= offersTaken ? offeredHelp(sitting) : undefined;
      sitting.push(party(paces, offer ?? sitting.at(-1), random, options));
    }
    return sitting.slice(1);
  });
  return paces.map((_, seat) => mean(games.map((game) => Number(winnerIn(game) === seat))));
}

describe('a slow player against a fast one', () => {
  it('never wins without help', () => {
    expect(shares([5, 2], { offersTaken: 0 })).toEqual([0, 1]);
  });

  it.each([
    [[8, 2], { offersTaken: 1 }],
    [[8, 2], {}],
    [[8, 2], { power: 1 }],
    [[8, 2], { size: 4 }],
    [[5, 2], {}],
    [[5, 2], { target: 15 }],
    [[5, 2], { size: 3 }],
    [[4, 2], {}],
    [[10, 3], {}],
  ])('at %j seconds a find wins about half once the offers are taken: %j', (paces, options) => {
    const [slow] = shares(paces, options);
    expect(slow).toBeGreaterThan(0.35);
    expect(slow).toBeLessThan(0.65);
  });
});

it('gives everybody at a table of four their games', () => {
  expect(Math.min(...shares([2, 3, 4, 6]))).toBeGreaterThan(0.15);
});

const game = (takers, more = {}) => ({
  kind: 'collect',
  names: ['Ann', 'Ben'],
  waits: [0, 0],
  target: 5,
  startedAt: 0,
  points: takers.map((seat) => ({ seat, ms: 2000 })),
  ...more,
});

it('offers nothing after a close game', () => {
  expect(offeredHelp([game([0, 1, 0, 1, 0, 0, 0])])).toBeUndefined();
});

it('shortens a wait that never let its player see their card', () => {
  expect(offeredHelp([game([1, 1, 1, 1, 1], { waits: [5, 0] })])?.waits).toEqual([2, 0]);
});

it('is not misled by a break in the game', () => {
  const points = [2000, 25_000, 2000, 600_000, 2000].map((ms) => ({ seat: 0, ms }));
  expect(offeredHelp([game([], { points })])).toEqual({ waits: [3, 0], shown: [0, 3] });
});

it('offers no easier card than the deck has', () => {
  const offer = offeredHelp([game([0, 0, 0, 0, 0], { symbolsACard: 3 })]);
  expect(offer).toEqual({ waits: [5, 0], shown: [0, 0] });
});

it('judges a player with a small pile by that pile', () => {
  expect(offeredHelp([game([0, 0, 1, 0, 0, 0], { piles: [0, 2] })])).toBeUndefined();
});

it('times a find from the turning of the player’s own card', () => {
  const played = game([0, 0], { waits: [1, 0] });
  expect([fastestMs(played, 0), fastestMs(played, 1)]).toEqual([1000, undefined]);
});

it('ends a sitting at a long break, or at other players', () => {
  const won = (seat, minute, more) =>
    game(range(5).fill(seat), { startedAt: minute * 60_000, ...more });
  const history = [won(0, 0), won(1, 100), won(0, 110), won(0, 120)];
  const sitting = sittingOf(history, history.at(-1));
  expect([winsIn(sitting, 0), winsIn(sitting, 1)]).toEqual([2, 1]);
  expect(sittingOf(history, won(0, 125, { names: ['Ann', 'Cy'] }))).toHaveLength(1);
});
