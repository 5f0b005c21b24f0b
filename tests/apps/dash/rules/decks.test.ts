import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newGame, nextRound, replay } from '#dash/rules/game.ts';
import { mostPairs } from '#dash/rules/own-deck.ts';
import { linesOf } from '#dash/rules/shape.ts';
import { ownerOf, pairsBySeat, seatToPlay, winnersOf } from '#dash/rules/turns.ts';
import { readyDeck } from '#decks/own.ts';
import { range, sum } from '#lib/list.ts';
import { clear, findPair, match, miss } from '../moves.ts';

const PHONE = { width: 390, height: 664 };
const ownOf = (items, screen = PHONE) => ({ deck: readyDeck({ name: '', items }), screen });
const start = (setup, seed = 7) => newGame({ mode: 'classic', seed, startedAt: 1, ...setup });
const wordsOn = ({ round }) => round.cards.map(({ words }) => words);
const numbered = (count, word) => range(count).map((n) => [`${word}${n}`]);

test('no word is on a board with two meanings, and each pair has both faces', () => {
  const word = fc.nat(24).map((n) => `w${n}`);
  const items = fc.array(fc.array(word, { minLength: 1, maxLength: 2 }), {
    minLength: 8,
    maxLength: 20,
  });
  fc.assert(
    fc.property(items, fc.nat(), (list, seed) => {
      const own = ownOf(list);
      fc.pre(!!own.deck);
      const { round } = start({ own, turns: { names: [''], pairs: 12, first: 0 } }, seed);
      expect(round.cards).toHaveLength(2 * round.pairs);
      for (const { place, words } of round.cards) {
        const pair = round.cards.filter((card) => card.place === place).map((card) => card.words);
        expect(pair.sort()).toEqual([list[place][0], list[place].at(-1)].sort());
        expect(
          round.cards.filter((card) => card.place !== place && list[card.place].includes(words)),
        ).toEqual([]);
      }
    }),
    { numRuns: 40 },
  );
});

test('a drawing never lies beside its name in another item', () => {
  const own = ownOf([[{ symbol: 'cat' }], ['die Katze'], ...numbered(5, 'w')]);
  expect(mostPairs(own)).toBe(6);
  for (const seed of range(20)) {
    const { cards } = start({ own, turns: { names: [''], pairs: 12, first: 0 } }, seed).round;
    expect(cards.filter(({ place }) => place < 2)).toHaveLength(2);
  }
});

test('rounds grow as far as words can be read, and long ones come only on the smaller boards', () => {
  const long = numbered(30, 'Wassermelone');
  expect(mostPairs(ownOf(long))).toBe(6);
  expect(mostPairs(ownOf(long, { width: 1920, height: 1080 }))).toBe(21);
  expect(mostPairs(ownOf(numbered(9, 'Donaudampfschifffahrtskapitän')))).toBe(4);

  let game = start({ own: ownOf([...long, ...numbered(11, 'w')]) });
  const boards = range(9).map(() => {
    const words = wordsOn(game);
    game = nextRound(clear(game));
    return [words.length / 2, words.some((word) => word.length > 3)];
  });
  expect(boards.map(([pairs]) => pairs)).toEqual([4, 5, 6, 7, 8, 9, 10, 11, 11]);
  expect(boards.filter(([, hasLong]) => hasLong).map(([pairs]) => pairs)).toEqual([4, 5, 6]);
});

test('a board of any size at which a deck stops is symmetrical', () => {
  for (const cards of range(18).map((more) => 8 + 2 * more)) {
    const lengths = linesOf(cards).map(({ length }) => length);
    expect([sum(lengths), lengths]).toEqual([cards, lengths.toReversed()]);
  }
});

test('in turns a match plays again, a miss passes on, and the game replays from its clicks', () => {
  const seats = fc.integer({ min: 1, max: 4 });
  const moves = fc.array(fc.boolean(), { maxLength: 30 });
  fc.assert(
    fc.property(
      seats,
      fc.integer({ min: 4, max: 12 }),
      fc.nat(3),
      moves,
      (count, pairs, first, hits) => {
        const turns = { names: range(count).map(String), pairs, first };
        const taken = turns.names.map(() => 0);
        let [game, seat] = [start({ turns }), first % count];
        while (game.phase === 'playing') {
          expect(seatToPlay(turns, game.round)).toBe(seat);
          const [card, other] = findPair(game, false);
          if (hits.pop() === false && other !== undefined) {
            [game, seat] = [miss(game), (seat + 1) % count];
          } else {
            game = match(game);
            taken[seat]++;
            expect(ownerOf(turns, game.round, card)).toBe(seat);
          }
        }
        expect([game.phase, sum(taken), pairsBySeat(turns, game.round)]).toEqual([
          'over',
          pairs,
          taken,
        ]);
        expect(winnersOf(turns, game.round)).toEqual(
          range(count).filter((one) => taken[one] === Math.max(...taken)),
        );
        expect(replay(game, [game.round.clicks])).toEqual(game);
      },
    ),
    { numRuns: 40 },
  );
});
