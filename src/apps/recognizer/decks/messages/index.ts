import { symbolNames, type SymbolNames } from '../../../../art/messages/index.ts';
import type { Locale } from '../../../../i18n/locales.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { hr } from './hr.ts';

export const deckMessages: Record<Locale, typeof en> = { en, de, hr };

/** All the words that it takes to offer and show any deck. */
export type DeckTexts = typeof en & { locale: Locale; names: SymbolNames };

/** For the build only: importing this in an island would ship every language. */
export const deckTextsFor = (locale: Locale): DeckTexts => ({
  ...deckMessages[locale],
  locale,
  names: symbolNames[locale],
});
