// How a page's address names a deck: `?symbols=4`, `?deck=<id>`, or the deck itself after `#`.
import { href } from '../../../i18n/links.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { urlParams } from '../../../platform/page/address.ts';
import type { DeckRecipe } from '../rules/own/deck.ts';
import { SYMBOLS_A_CARD } from '../rules/small-decks.ts';
import { deckFragment, deckInFragment, type LinkRefusal } from './own/link.ts';
import { recipeFor } from './own/store.ts';

export type DeckRefusal = LinkRefusal | 'missing';

export function deckHref(
  locale: Locale,
  route: string,
  recipe: DeckRecipe,
  params: Record<string, string | number> = {},
): string {
  if (typeof recipe === 'number') return href(locale, route, { symbols: recipe, ...params });
  if (recipe.id) return href(locale, route, { deck: recipe.id, ...params });
  return href(locale, route, params) + (deckFragment(recipe) ?? '');
}

export function deckInAddress(): DeckRecipe | DeckRefusal | undefined {
  const [id, symbols] = [urlParams().get('deck'), urlParams().get('symbols')];
  if (id !== null) return recipeFor(id) ?? 'missing';
  return deckInFragment(location.hash) ?? SYMBOLS_A_CARD.find((size) => `${size}` === symbols);
}
