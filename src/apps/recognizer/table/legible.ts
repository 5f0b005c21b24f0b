import { least } from '#lib/list.ts';
import { isText } from '#decks/rules/item.ts';
import { LEGIBLE_FONT_SIZE, typeset } from '#decks/rules/words.ts';
import {
  ownItems,
  sizeOf,
  SYMBOLS_A_CARD,
  type DeckRecipe,
  type SymbolsACard,
} from '#decks/rules/recipe.ts';
import type { Size } from './boxes.ts';

const LEAST_SYMBOL_PX = 32;
/** How wide a card's smallest symbol can get, in percent of the card, by symbols a card. */
const LEAST_WIDTH: Record<SymbolsACard, number> = { 3: 32, 4: 24, 5: 19.4, 6: 18.5, 8: 18 };

/** About how wide two cards are that share a screen with a referee's buttons. */
export function pairCardPx({ width, height }: Size): number {
  return width > height
    ? Math.min(width / 2 - 20, height * 0.8)
    : Math.min(width - 20, height * 0.35);
}

export const smallestSymbolPx = (cardPx: number, size: SymbolsACard): number =>
  Math.floor((cardPx * LEAST_WIDTH[size]) / 100);

/** The most symbols that a card of this width shows well, if that is fewer than it has. */
export function fewerSymbols(cardPx: number, size: SymbolsACard): SymbolsACard | undefined {
  const fitting = SYMBOLS_A_CARD.findLast((n) => smallestSymbolPx(cardPx, n) >= LEAST_SYMBOL_PX);
  const most = fitting ?? SYMBOLS_A_CARD[0];
  return most < size ? most : undefined;
}

const LEAST_WORD_PX = 9;
const LONGEST_TRIED = 120;

/** The longest word of a deck, if a card of this width can show it too small to read. */
export function tooSmallWord(cardPx: number, deck: DeckRecipe): string | undefined {
  const words = ownItems(deck).flat().filter(isText);
  // Setting every word of a long list would hold up the page.
  const longest = words.sort((a, b) => b.length - a.length).slice(0, LONGEST_TRIED);
  const word = least(longest, (text) => typeset(text).fontSize);
  if (word === undefined) return undefined;
  // A card is 200 units wide.
  const units = Math.max(LEGIBLE_FONT_SIZE, typeset(word).fontSize * LEAST_WIDTH[sizeOf(deck)]);
  return (units * cardPx) / 200 < LEAST_WORD_PX ? word : undefined;
}
