import { range } from '#lib/list.ts';

/** One card's elements on the board, and the seat at which they lie. */
export interface Slot<Card> {
  seat: number;
  card: Card;
}

/**
 * Gives each seat's card a slot. A card that only changes seats keeps its slot, so it is not drawn
 * again; a new card takes over a slot that has come free, with the focus that is on it.
 */
export function assignSlots<Card>(
  before: readonly Slot<Card>[],
  cards: readonly Card[],
): Slot<Card>[] {
  const slots = cards.map((card, seat) => ({ seat, card }));
  const kept = range(cards.length).map((index) =>
    slots.find(({ card }) => card === before[index]?.card),
  );
  const fresh = slots.filter((slot) => !kept.includes(slot));
  return kept.flatMap((slot) => slot ?? fresh.splice(0, 1));
}

/**
 * The card for a slot that is not seen: the one expected next. Once that has been dealt, a card
 * that has left stays in its place, so that nothing is drawn in that frame.
 */
export function spareCard<Card>(
  before: readonly Slot<Card>[],
  cards: readonly Card[],
  expected: Card,
): Card | undefined {
  return [expected, ...before.map(({ card }) => card)].find((card) => !cards.includes(card));
}
