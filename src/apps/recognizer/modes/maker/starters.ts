// Decks to try before making one. For the build only, since it takes every language's names.
import { symbolNames } from '../../../../art/messages/index.ts';
import type { Locale } from '../../../../i18n/locales.ts';
import { readList } from '../../rules/own/list.ts';
import type { OwnDeck } from '../../rules/own/recipe.ts';
import { EASIEST_FIRST, symbolCount } from '../../rules/small-decks.ts';
import { makerMessages } from './messages/index.ts';

/** The hard ones, no two with the same product. */
// prettier-ignore
const FACTORS = [
  [3, 7], [3, 8], [3, 9], [4, 7], [4, 8], [6, 6], [6, 7], [6, 8], [6, 9], [7, 7], [7, 8], [7, 9], [8, 9],
] as const;

export function starterDecks(locale: Locale): OwnDeck[] {
  const t = makerMessages[locale].starters;
  const foreign = locale === 'en' ? 'de' : 'en';
  const symbols = EASIEST_FIRST.slice(0, symbolCount(5));
  return [
    { name: t.sums, items: FACTORS.map(([a, b]) => [`${a} × ${b}`, `${a * b}`]) },
    { name: t.animals, items: readList(t.animalList) ?? [], languages: [locale, locale] },
    {
      name: t.language,
      items: symbols.map((symbol) => [{ symbol }, symbolNames[foreign][symbol]]),
      languages: [locale, foreign],
    },
  ];
}
