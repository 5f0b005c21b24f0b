import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { assignSlots, spareCard } from '#recognizer/board/slots.ts';

it('lets the next card keep its slot as it becomes the player’s', () => {
  expect(assignSlots(assignSlots([], ['a', 'b']), ['b', 'c'])).toEqual([
    { seat: 1, card: 'c' },
    { seat: 0, card: 'b' },
  ]);
});

it('gives every seat one slot, and moves no card that stays on the board', async () => {
  const table = fc.uniqueArray(fc.nat(7), { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.property(table, table, (before, now) => {
      const slots = assignSlots(assignSlots([], before), now);
      expect(slots.toSorted((a, b) => a.seat - b.seat).map(({ card }) => card)).toEqual(now);
      const stayed = before.filter((card, slot) => slots[slot].card === card);
      expect(stayed).toEqual(before.filter((card) => now.includes(card)));
    }),
  );
});

it('draws no card as the expected one is dealt, and keeps it if another comes', () => {
  const before = assignSlots([], ['own', 'middle', 'expected']);
  const drawnFor = (cards) =>
    assignSlots(before, [...cards, spareCard(before, cards, 'expected')]).map(({ card }) => card);
  expect(drawnFor(['middle', 'expected'])).toEqual(['own', 'middle', 'expected']);
  expect(drawnFor(['middle', 'other'])).toEqual(['other', 'middle', 'expected']);
});
