import { expect, test } from 'vitest';
import { endEarly } from '#pad/rules/moves.ts';
import { careersOf, regulars } from '#pad/rules/history.ts';
import { BLANK_ROUND } from '#pad/rules/round.ts';
import { rankOf, standingsOf, winnersOf } from '#pad/rules/standings.ts';
import { gameOf, play } from '../table.ts';

function ranks(totals, correct = totals.map(() => 1)) {
  const tallies = totals.map((total, seat) => ({ total, correct: correct[seat] }));
  return tallies.map((tally) => rankOf(tally, tallies));
}
const places = (...tallies) => ranks(...tallies).map(({ place }) => place);

test('totals 40, 90, 40, 10 with equal correct rounds take places 2, 1, 2, 4', () => {
  expect(places([40, 90, 40, 10])).toEqual([2, 1, 2, 4]);
});

test('more correct rounds break a tie, and only a tie', () => {
  expect(places([40, 40, 50], [1, 2, 0])).toEqual([3, 2, 1]);
});

test('a shared place skips places but no medal', () => {
  expect(ranks([90, 90, 40, 30, 10])).toEqual([
    { place: 1, medal: 'gold' },
    { place: 1, medal: 'gold' },
    { place: 3, medal: 'silver' },
    { place: 4, medal: 'bronze' },
    { place: 5, medal: undefined },
  ]);
});

const JOINT = endEarly(play(gameOf(3), [{ guesses: [0, 0, 0], tricks: [0, 1, 0] }]));
const ALONE = endEarly(
  play(gameOf(3, {}, 2), [
    { guesses: [1, 0, 1], tricks: [1, 0, 0] },
    { guesses: [2, 1, 0], tricks: [2, 0, 0] },
  ]),
);

test('totals run on from round to round', () => {
  const totals = standingsOf(ALONE).map(({ entries }) => entries.map(({ total }) => total));
  expect(totals.join(' ')).toBe('30,70 20,10 -10,10');
});

test('a lost round is no guess, in the standings or in a player’s figures', () => {
  const damaged = { ...ALONE, rounds: ALONE.rounds.with(0, BLANK_ROUND) };
  for (const [ann] of [standingsOf(damaged), careersOf([damaged])]) {
    expect(ann).toMatchObject({ correct: 1, guesses: 1 });
  }
});

test('joint winners are all winners', () => {
  expect(winnersOf(JOINT).map(({ name }) => name)).toEqual(['Ann', 'Cleo']);
});

test('a player’s figures cover all games, however the name was spelled', () => {
  const respelled = { ...ALONE, players: ALONE.players.with(0, { name: 'ANN', mascot: 'cat' }) };
  const careers = careersOf([{ ...JOINT, startedAt: 9000 }, respelled]);
  expect(
    careers.map(({ player, totals, ...figures }) => ({
      name: player.name,
      best: Math.max(...[...totals.values()].flat()),
      ...figures,
    })),
  ).toMatchObject([
    { name: 'Ann', games: 2, wins: 2, best: 70, guesses: 3, correct: 3 },
    { name: 'Cleo', games: 2, wins: 1, best: 20, guesses: 3, correct: 2 },
    { name: 'Ben', games: 2, wins: 0, best: 10, guesses: 3, correct: 1 },
  ]);
  expect(regulars([respelled, JOINT])).toEqual(['ANN', 'Ben', 'Cleo']);
});
