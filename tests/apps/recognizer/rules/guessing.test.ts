// Seeded games on the real rules. docs/together.md has the figures; `GAMES=2000` prints them.
import { expect, it } from 'vitest';
import { GAMES as RULES } from '#recognizer/rules/games/list.ts';
import { DECKS } from '#recognizer/rules/deck.ts';
import { GRACE_MS, TARGETS } from '#recognizer/rules/table.ts';
import { TABLE_KINDS } from '#recognizer/table/fields.ts';
import { range } from '#lib/list.ts';
import { between, seeded, shuffled } from '#lib/random.ts';

const GAMES = Number(process.env.GAMES ?? 200);

// A player gives their presses on one pair of cards, each after so many ms of looking.
const atRandom = function* (card, _, random) {
  for (;;) yield { symbol: card[Math.floor(between(random, 0, card.length))], afterMs: 0 };
};

const inTurn = function* (card, _, random) {
  for (const symbol of shuffled(card, random)) yield { symbol, afterMs: 0 };
};

/** Needs five seconds a find, give or take a third. After a slip, they know the answer. */
const honest = (slipRate) =>
  function* (card, answer, random) {
    const afterMs = 5000 * between(random, 2 / 3, 4 / 3);
    if (between(random, 0, 1) < slipRate)
      yield { symbol: card.find((id) => id !== answer), afterMs };
    yield { symbol: answer, afterMs };
  };

/** Each presses as soon as the rules take a press. Gives the standings at the end. */
function played(game, deck, target, players, seed) {
  const random = seeded(seed, 1);
  const move = (event) => (state = game.move(deck, state, event));
  const setup = { seed, target, waitsMs: players.map(() => 0) };
  let state = game.start(deck, setup, { points: [], sitOuts: [] });
  let [now, lying, presses, next] = [0];
  move({ type: 'turn', at: now });
  const first = game.view(state, now).cards;
  for (let view = game.view(state, now); !view.isOver; view = game.view(state, now)) {
    const { cards, turnedAt, seats } = view;
    if (cards !== lying) {
      lying = cards;
      presses = players.map((player, seat) =>
        player(cards.lying[seat].symbols, game.answerFor(deck, state, seat), random),
      );
      next = presses.map((each) => each.next().value);
    }
    const graceEnd = cards === first ? 0 : turnedAt + GRACE_MS + 1;
    const times = seats.map(({ isDone, sitsOutMs }, seat) =>
      isDone ? Infinity : Math.max(now + sitsOutMs, graceEnd, turnedAt + next[seat].afterMs),
    );
    const seat = times.indexOf(Math.min(...times));
    // Whole milliseconds, so that a sit-out ends exactly when it says.
    now = Math.ceil(times[seat]);
    for (const type of ['tick', 'press', 'settle']) move({ type, seat, ...next[seat], at: now });
    next[seat] = presses[seat].next().value;
  }
  return game.standings({ names: players, target, ...game.progress(state) });
}

/**
 * The share of games in which a player beats a five-second player who never slips. In a team, that
 * is to score more than such a player would in their seat.
 */
function shareWon(game, player, size, target, mates = []) {
  const play = (players, seed) => played(game, DECKS[size], target, players, seed)[0];
  const wins = (seed) =>
    game.isTeam
      ? play([player, ...mates], seed).score > play([honest(0), ...mates], seed).score
      : play([player, honest(0)], seed).hasWon;
  return range(GAMES).filter(wins).length / GAMES;
}

function print(title, shares) {
  if (process.env.GAMES)
    console.log(title, shares.map((share) => (100 * share).toFixed(1)).join(' '));
}

const MOST_WON = { 3: 1 / 2, 4: 1 / 4, 5: 1 / 8, 6: 1 / 10, 8: 1 / 20 };
const CASES = TABLE_KINDS.filter((kind) => !RULES[kind].referee).flatMap((kind) =>
  (kind === 'duel' ? [3, 4, 5, 6, 8] : [4, 8]).map((size) => [kind, size, MOST_WON[size]]),
);

it.each(CASES)('in %s at %i symbols, a blind guesser wins at most %f', (kind, size, most) => {
  const game = RULES[kind];
  // A guesser does best in the shortest game, so the others are played only for the manual.
  const lengths = process.env.GAMES ? game.lengths : [Math.min(...game.lengths)];
  const teams = game.isTeam ? [[], [honest(0)]] : [[]];
  const shares = lengths.flatMap((target) =>
    teams.flatMap((mates) =>
      [atRandom, inTurn].map((guesser) => shareWon(game, guesser, size, target, mates)),
    ),
  );
  print(`${kind}, ${size} symbols, at random and in turn at each length:`, shares);
  expect(Math.max(...shares)).toBeLessThanOrEqual(most);
});

it.each([
  [1 / 10, 0.35],
  [1 / 5, 0.25],
])('a player who slips on %f of pairs still wins %f of duels against an equal', (rate, least) => {
  const shares = TARGETS.map((target) => shareWon(RULES.duel, honest(rate), 8, target));
  print(`Slips on ${rate} of pairs, to each target:`, shares);
  expect(Math.min(...shares)).toBeGreaterThanOrEqual(least);
});
