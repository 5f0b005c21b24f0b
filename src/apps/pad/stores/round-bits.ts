// Closed rounds in about four bits a player, so that a year of games fits one link. Each number is
// written as how far it is from a likely one, and a small difference takes few bits.
import { range, sum } from '#lib/list.ts';
import type { Counts, Round } from '../rules/round.ts';

const NONE = '.';

/** Which numbers a game's rounds have: `xx.x/xx.x` is a round that the third player missed. */
export function outlineOf(rounds: readonly Round[]): string {
  const marks = (counts: Counts): string => counts.map((n) => (n === null ? NONE : 'x')).join('');
  return rounds.map(({ guesses, tricks }) => `${marks(guesses)}/${marks(tricks)}`).join(' ');
}

/** 0 is `0`, 1 is `10`, −1 is `110`, 2 is `1110`, and so on. */
const bitsOf = (n: number): string => `${'1'.repeat(n > 0 ? 2 * n - 1 : -2 * n)}0`;

const numberOf = ({ length }: string): number => (length % 2 ? (length + 1) / 2 : -length / 2);

/** Writes a number or reads one, given the likely value. It returns the true value. */
type Step = (likely: number, value: number) => number;

/**
 * Goes through a game's numbers in the order of their bits. The hands likely grow or shrink as
 * they did, a player wins an even share of the tricks that are left, and their guess is correct.
 */
function walk(rounds: readonly Round[], step: Step): Round[] {
  let [before, total] = [-1, 0];
  return rounds.map((round) => {
    const won = round.tricks.filter((count) => count !== null);
    [before, total] = [total, step(2 * total - before, sum(won))];
    let [left, players] = [total, won.length];
    const tricks = round.tricks.map((count) => {
      if (count === null) return null;
      const value = players === 1 ? left : step(Math.round(left / players), count);
      [left, players] = [left - value, players - 1];
      return value;
    });
    const guesses = round.guesses.map((guess, player) =>
      guess === null ? null : step(tricks[player] ?? 0, guess),
    );
    return { guesses, tricks };
  });
}

export function writeRounds(games: readonly Round[][]): Uint8Array {
  let bits = '';
  for (const rounds of games) {
    walk(rounds, (likely, value) => {
      bits += bitsOf(value - likely);
      return value;
    });
  }
  return Uint8Array.from(range(Math.ceil(bits.length / 8)), (at) =>
    parseInt(bits.slice(8 * at, 8 * at + 8).padEnd(8, '0'), 2),
  );
}

/** A number that the bytes lack is NaN, which no schema takes. */
export function readRounds(outlines: readonly string[], bytes: Uint8Array): Round[][] {
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, '0')).join('');
  const differences = bits.split('0').slice(0, -1).map(numberOf).values();
  const blank = (marks = ''): Counts => [...marks].map((mark) => (mark === NONE ? null : 0));
  return outlines.map((outline) => {
    const rounds = (outline.match(/\S+/g) ?? []).map((round) => {
      const [guesses, tricks] = round.split('/');
      return { guesses: blank(guesses), tricks: blank(tricks) };
    });
    return walk(rounds, (likely) => likely + (differences.next().value ?? NaN));
  });
}
