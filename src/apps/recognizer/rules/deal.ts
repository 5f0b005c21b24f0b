import type { SymbolId } from '../../../art/catalogue.ts';
import { itemAt } from '../../../lib/list.ts';
import { seeded, shuffled, type Random } from '../../../lib/random.ts';
import { sharedSymbol, type Deck } from './deck.ts';
import { layOut, type Placed } from './layout-1.ts';

/**
 * A version is stored beside every seed. Whatever changes the cards or layouts that a seed gives
 * (the deck, the random stream, the packing, a tilt limit) needs a new one. Old ones stay for ever.
 */
export const DEAL_VERSIONS = [1] as const;
export type DealVersion = (typeof DEAL_VERSIONS)[number];

/** The version of new games. */
export const DEAL_VERSION: DealVersion = 1;

export const isDealVersion = (version: unknown): version is DealVersion =>
  DEAL_VERSIONS.some((known) => known === version);

export type Card = readonly Placed[];

type Layout = (symbols: readonly SymbolId[], deck: Deck, random: Random) => Card;

const LAYOUTS: Record<DealVersion, Layout> = {
  1: (symbols, deck, random) => layOut(symbols, deck.discs, random),
};

export interface Pair {
  current: Card;
  next: Card;
}

/** All that decides a deal. */
export interface DealOrder {
  deck: Deck;
  dealVersion: DealVersion;
  seed: number;
  cardCount: number;
}

export const isSameOrder = (a: DealOrder, b: DealOrder): boolean =>
  a.deck === b.deck &&
  a.dealVersion === b.dealVersion &&
  a.seed === b.seed &&
  a.cardCount === b.cardCount;

/** Which cards a seed deals, without their layouts. */
export interface Deal extends DealOrder {
  symbols: Deck['cards'];
  /** What each card shares with the one after it. */
  answers: SymbolId[];
}

/**
 * Deals distinct cards, never with the same answer twice running. A deck of order n has only
 * n − 1 more cards with the last answer, so it can deal all but n − 1 of its cards this way.
 */
export function deal({ deck, dealVersion, seed, cardCount }: DealOrder): Deal {
  const pile = shuffled(deck.cards, seeded(seed));
  const symbols = pile.splice(0, 1);
  const answers: SymbolId[] = [];
  while (symbols.length < cardCount) {
    const lastAnswer = answers.at(-1);
    const index = pile.findIndex((card) => !lastAnswer || !card.includes(lastAnswer));
    answers.push(sharedSymbol(itemAt(symbols, symbols.length - 1), itemAt(pile, index)));
    symbols.push(...pile.splice(index, 1));
  }
  return { deck, dealVersion, seed, cardCount, symbols, answers };
}

/** One card of a deal, laid out. Each has its own random stream, so any can be made alone. */
export function cardAt({ deck, dealVersion, seed, symbols }: Deal, index: number): Card {
  return LAYOUTS[dealVersion](itemAt(symbols, index), deck, seeded(seed, index + 1));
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
