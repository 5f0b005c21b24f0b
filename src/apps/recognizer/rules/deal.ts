import type { SymbolId } from '../../../art/catalogue.ts';
import { itemAt } from '../../../lib/list.ts';
import { seeded, shuffled } from '../../../lib/random.ts';
import { MAIN_DECK, sharedSymbol, type Deck } from './deck.ts';
import { layOut, type Placed } from './layout-1.ts';

/**
 * Stored beside every seed. Whatever changes the cards or layouts that a seed gives (the deck, the
 * random stream, the packing, a tilt limit) must raise it, and keep the old way for old deals.
 */
export const DEAL_VERSION = 1;

export type Card = readonly Placed[];

export interface Pair {
  current: Card;
  next: Card;
}

/** Which cards a seed deals, without their layouts. */
export interface Deal {
  deck: Deck;
  seed: number;
  symbols: Deck['cards'];
  /** What each card shares with the one after it. */
  answers: SymbolId[];
}

/**
 * Deals `count` distinct cards, never with the same answer twice running. A deck of order n has
 * only n − 1 more cards with the last answer, so it can deal all but n − 1 of its cards this way.
 */
export function deal(seed: number, count: number, deck = MAIN_DECK): Deal {
  const pile = shuffled(deck.cards, seeded(seed));
  const symbols = pile.splice(0, 1);
  const answers: SymbolId[] = [];
  while (symbols.length < count) {
    const lastAnswer = answers.at(-1);
    const index = pile.findIndex((card) => !lastAnswer || !card.includes(lastAnswer));
    answers.push(sharedSymbol(itemAt(symbols, symbols.length - 1), itemAt(pile, index)));
    symbols.push(...pile.splice(index, 1));
  }
  return { deck, seed, symbols, answers };
}

/** One card of a deal, laid out. Each has its own random stream, so any can be made alone. */
export function cardAt({ deck, seed, symbols }: Deal, index: number): Card {
  return layOut(itemAt(symbols, index), deck.discs, seeded(seed, index + 1));
}

export const allCards = (dealt: Deal): Card[] =>
  dealt.symbols.map((_, index) => cardAt(dealt, index));

export function pairAt(dealt: Deal, match: number): Pair {
  return { current: cardAt(dealt, match), next: cardAt(dealt, match + 1) };
}

/** The pair of a match, from cards already laid out. The last pair stays on show at the end. */
export function pairFrom(cards: readonly Card[], match: number): Pair {
  const index = Math.min(match, cards.length - 2);
  return { current: itemAt(cards, index), next: itemAt(cards, index + 1) };
}
