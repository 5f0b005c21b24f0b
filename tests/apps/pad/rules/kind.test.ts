import { describe, expect, test } from 'vitest';
import { addLatecomer, letLeave, withPlayer } from '#pad/rules/draft.ts';
import { isOver } from '#pad/rules/game.ts';
import { flawOf, kindKey, READY_MADE } from '#pad/rules/kind.ts';
import { ranking } from '#pad/rules/standings.ts';
import { rematchOf, tablesOf } from '#pad/rules/table.ts';
import { roundsOf } from '../stored.ts';
import { atTable, corrected, gameIn, ownKind, play, playOn, totals } from '../table.ts';

const { sixty, ohHell, blackout } = READY_MADE;
const hands = (game) =>
  tablesOf(game)
    .map(({ cards }) => cards)
    .join(' ');
const table = (game) =>
  ranking(game).map(({ player, total, correct, place }) => [player.name, total, correct, place]);
const latecomer = (draft) => withPlayer(addLatecomer(draft), draft.players.length, { name: 'Zoe' });

describe('the hands', () => {
  test.each([
    [ohHell, 3, '10 9 8 7 6 5 4 3 2 1 2 3 4 5 6 7 8 9 10'],
    [ohHell, 5, '10 9 8 7 6 5 4 3 2 1 2 3 4 5 6 7 8 9 10'],
    [ohHell, 6, '8 7 6 5 4 3 2 1 2 3 4 5 6 7 8'],
    [ohHell, 7, '7 6 5 4 3 2 1 2 3 4 5 6 7'],
    [ohHell, 8, '6 5 4 3 2 1 2 3 4 5 6'],
    [blackout, 4, '1 2 3 4 5 6 7 8 9 10 11 12'],
    [blackout, 8, '1 2 3 4 5 6'],
    [ownKind({ pack: 52, hands: 'down' }), 4, '13 12 11 10 9 8 7 6 5 4 3 2 1'],
    [ownKind({ pack: 24, hands: 'upDown' }), 8, '1 2 3 2 1'],
    [ownKind({ hands: 'upDown', largest: 1 }), 3, '1'],
    [ownKind({ hands: 'downUp', largest: 1 }), 3, '1'],
  ])('case %#', (kind, seats, expected) => expect(hands(gameIn(kind, seats))).toBe(expected));

  test('a short game plays every second of them, or stops', () => {
    expect(hands(gameIn(ohHell, 4, { everySecond: true }))).toBe('10 8 6 4 2 2 4 6 8 10');
    expect(hands(gameIn(ohHell, 7, { everySecond: true }))).toBe('7 5 3 1 3 5 7');
    expect(hands(gameIn(ohHell, 4, { stopAfter: 3 }))).toBe('10 9 8');
  });

  test('follow what the pack allows as players come and go, and closed rounds stay', () => {
    expect(hands(atTable(playOn(gameIn(ohHell, 5), 1), latecomer))).toBe(
      '10 8 7 6 5 4 3 2 1 2 3 4 5 6 7 8',
    );
    const leaver = (draft, game) => letLeave(game, draft, 0);
    expect(hands(atTable(playOn(gameIn(ohHell, 8), 2), leaver))).toBe('6 5 4 3 2 1 2 3 4 5 6 7');
    const peak = playOn(gameIn(ownKind({ pack: 24, hands: 'upDown' }), 4), 5);
    expect(hands(atTable(peak, latecomer))).toBe('1 2 3 4 5 4 3 2 1');
  });

  test('a latecomer is refused by a full table, or by the pack on the last way up', () => {
    expect(() => atTable(gameIn(sixty, 6), latecomer)).toThrow('full');
    expect(() => atTable(gameIn(ohHell, 8), latecomer)).toThrow('full');
    expect(() => atTable(playOn(gameIn(ohHell, 7), 12), latecomer)).toThrow('pack');
  });
});

// Beside each round are its points, worked out from the game's rules alone.
describe('a worked game', () => {
  test('of Oh Hell, in which a miss scores its tricks and is still a miss', () => {
    const game = play(
      gameIn(ohHell, 3, { everySecond: true }),
      roundsOf(
        '3 4 2 / 3 5 2', // 13  5 12
        '0 3 4 / 2 3 3', //  2 13  3
        '2 2 1 / 2 2 2', // 12 12  2
        '1 0 2 / 0 0 4', //  0 10  4
        '1 1 1 / 1 0 1', // 11  0 11
        '0 0 1 / 1 0 1', //  1 10 11
        '2 2 1 / 2 1 1', // 12  1 11
        '1 3 1 / 1 4 1', // 11  4 11
        '4 4 1 / 3 4 1', //  3 14 11
        '5 3 3 / 5 3 2', // 15 13  2
      ),
    );
    expect(isOver(game)).toBe(true);
    expect(table(game)).toEqual([
      ['Ben', 82, 6, 1],
      ['Ann', 80, 6, 2],
      ['Cleo', 78, 6, 3],
    ]);
    expect(totals(corrected(game, 4, 2, 4))).toEqual([80, 82, 88]);
    expect(rematchOf(game).kind).toEqual(ohHell);
  });

  test('of Blackout, for eight', () => {
    const game = play(
      gameIn(blackout, 8),
      roundsOf(
        '1 0 0 0 0 0 0 1 / 1 0 0 0 0 0 0 0', // 11 10 10 10 10 10 10  0
        '0 1 0 0 0 0 0 0 / 0 1 1 0 0 0 0 0', // 10 11  0 10 10 10 10 10
        '1 0 2 0 1 0 0 0 / 0 0 2 0 1 0 0 0', //  0 10 12 10 11 10 10 10
        '0 0 0 2 0 1 0 0 / 0 0 0 3 0 1 0 0', // 10 10 10  0 10 11 10 10
        '1 1 0 0 0 0 3 1 / 1 0 0 0 0 0 3 1', // 11  0 10 10 10 10 13 11
        '0 0 0 1 1 0 0 3 / 0 0 0 1 0 0 2 3', // 10 10 10 11  0 10  0 13
      ),
    );
    expect([isOver(game), totals(game)]).toEqual([true, [52, 51, 52, 51, 51, 61, 53, 54]]);
    expect(ranking(game).map(({ place }) => place)).toEqual([1, 2, 3, 4, 4, 6, 6, 6]);
  });

  test('of a table’s own, in which a correct guess may score nothing', () => {
    const scoring = { correct: 0, trick: 5, wrongTrick: 2, off: -3 };
    const game = play(
      gameIn(ownKind({ pack: 32, hands: 'upDown', largest: 3, scoring }), 4),
      roundsOf(
        '0 0 1 1 / 0 0 1 0', //  0  0  5 −3
        '1 0 0 0 / 2 0 0 0', //  1  0  0  0
        '0 2 2 0 / 1 2 0 0', // −1 10 −6  0
        '0 0 1 2 / 0 0 0 2', //  0  0 −3 10
        '0 0 0 0 / 0 0 0 1', //  0  0  0 −1
      ),
    );
    expect(isOver(game)).toBe(true);
    expect(table(game)).toEqual([
      ['Ben', 10, 5, 1],
      ['Dora', 6, 3, 2],
      ['Ann', 0, 3, 3],
      ['Cleo', -4, 3, 4],
    ]);
  });
});

describe('a flaw', () => {
  const scored = (correct, trick, wrongTrick, off) =>
    ownKind({ scoring: { correct, trick, wrongTrick, off } });

  test('is in no ready-made game, nor in a copy of one', () => {
    for (const seats of [3, 4, 5, 6, 7, 8]) {
      for (const kind of [ohHell, blackout, ownKind(), scored(10, 1, 1, 0)])
        expect(flawOf(kind, seats)).toBeUndefined();
      expect(flawOf(sixty, seats)?.reason).toBe(seats > 6 ? 'seats' : undefined);
    }
  });

  test.each([
    [ownKind({ pack: 23 }), 'smallPack'],
    [ownKind({ pack: 0 }), 'pack'],
    [ownKind({ pack: 121 }), 'pack'],
    [ownKind({ pack: 40.5 }), 'pack'],
    [ownKind({ largest: -1 }), 'whole'],
    [ownKind({ pack: 52, largest: 14 }), 'hand'],
    [ownKind({ pack: 52, largest: 13 }), undefined],
    [scored(101, 1, 0, 0), 'points'],
    [scored(10, 0.5, 0, 0), 'points'],
    [scored(0, 1, 1, 0), 'scoring'],
    [scored(20, 10, 0, 10), 'scoring'],
    [scored(0, 0, 0, -1), undefined],
  ])('case %#', (kind, reason) => expect(flawOf(kind, 4)?.reason).toBe(reason));

  test('in the scoring counts only if a hand is large enough to show it', () => {
    const kind = scored(10, 0, 2, 0);
    expect(flawOf({ ...kind, largest: 4 }, 4)).toBeUndefined();
    expect(flawOf({ ...kind, largest: 5 }, 4)).toEqual({ reason: 'scoring', tricks: 5, guess: 0 });
  });
});

test('games that differ in any part are not compared', () => {
  const parts = [{}, { pack: 40 }, { hands: 'down' }, { largest: 5 }, { scoring: ohHell.scoring }];
  expect(new Set([ohHell, blackout, ...parts.map(ownKind)].map(kindKey)).size).toBe(7);
});
