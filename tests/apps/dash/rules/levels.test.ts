import { expect, test } from 'vitest';
import { MODES, newsOf, levelOf } from '#dash/rules/levels.ts';
import { linesOf } from '#dash/rules/shape.ts';
import { range } from '#lib/list.ts';

const rounds = (count) => range(count).map((index) => index + 1);
const extraPerPair = (round) =>
  (levelOf('twist', round).allowedMs - levelOf('classic', round).allowedMs) /
  levelOf('twist', round).pairs;

test('Classic has more pairs each round, and less time every three', () => {
  const rungs = rounds(14).map((round) => levelOf('classic', round));
  expect(rungs.map(({ pairs }) => pairs)).toEqual([
    4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 18, 21, 21, 21,
  ]);
  expect(rungs.map(({ allowedMs }) => allowedMs / 1000)).toEqual([
    30, 30, 30, 25, 25, 25, 20, 20, 20, 15, 15, 15, 10, 10,
  ]);
  expect(rungs.map(({ refundMs }) => refundMs)).toEqual([
    ...Array(6).fill(0),
    ...Array(8).fill(1000),
  ]);
});

test('Twist adds time for harder cards, and takes it away again from round 13', () => {
  expect([3, 4, 6, 7, 12, 13, 14, 27, 28, 99].map(extraPerPair)).toEqual([
    0, 2000, 2000, 4000, 4000, 3750, 3500, 250, 0, 0,
  ]);
});

test('every record can be reached within the time allowed', () => {
  for (const mode of MODES) {
    for (const round of rounds(40)) {
      const { pairs, allowedMs, refundMs, recordMs } = levelOf(mode, round);
      expect(recordMs).toBeGreaterThanOrEqual(pairs * 1300);
      expect(recordMs).toBeLessThan(allowedMs + (pairs - 1) * refundMs);
    }
  }
});

test('each new kind of card is explained once, before its first round', () => {
  const lessons = (mode) =>
    rounds(20)
      .slice(1)
      .flatMap((round) => (newsOf(mode, round).kind ? [round, newsOf(mode, round).kind] : []));
  expect(lessons('classic')).toEqual([]);
  expect(lessons('twist')).toEqual([4, 'quarters', 7, 'words', 10, 'mixed']);
});

test('every board is symmetrical, at most six by seven, and has each card once', () => {
  for (const round of rounds(13)) {
    const cards = 2 * levelOf('classic', round).pairs;
    const lines = linesOf(cards);
    const lengths = lines.map((line) => line.length);
    expect(lines.flat()).toEqual(range(cards));
    expect(lengths).toEqual(lengths.toReversed());
    expect(Math.max(...lengths)).toBeLessThanOrEqual(6);
    expect(lines.length).toBeLessThanOrEqual(7);
  }
});
