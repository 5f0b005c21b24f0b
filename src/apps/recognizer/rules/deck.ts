import { SYMBOL_IDS, type SymbolId } from '../../../art/catalogue.ts';
import { itemAt } from '../../../lib/list.ts';
import committed from './deck.json' with { type: 'json' };
import type { DiscSizes } from './layout-1.ts';

export interface Deck {
  cards: readonly (readonly SymbolId[])[];
  discs: DiscSizes;
}

/** Puts symbols in the place of a plane's numbered points. */
export function cardsOf(plane: number[][], symbols: readonly SymbolId[]): Deck['cards'] {
  return plane.map((line) => line.map((point) => itemAt(symbols, point)));
}

/** `deck.json` is `projectivePlane(7)`; its numbers are places in the symbol catalogue. */
export const MAIN_DECK: Deck = {
  cards: cardsOf(committed.cards, SYMBOL_IDS),
  discs: { spread: 1.6, largest: 0.395, leastCover: 0.66, middles: [4, 5, 6] },
};

export function sharedSymbol(one: readonly SymbolId[], other: readonly SymbolId[]): SymbolId {
  const shared = one.find((symbol) => other.includes(symbol));
  if (!shared) throw new Error('These cards are not from one deck');
  return shared;
}
