import { symbolNames, type SymbolNames } from '../../../art/messages/index.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { gameMessages, type Words } from './index.ts';

/** An island's language, and the words that many pages share. */
export interface Texts {
  locale: Locale;
  words: Words;
}

export interface PicturedTexts extends Texts {
  names: SymbolNames;
}

/** For the build only: importing this in an island would ship every language. */
export const textsFor = (locale: Locale): Texts => ({ locale, words: gameMessages[locale].words });

export const picturedTextsFor = (locale: Locale): PicturedTexts => ({
  ...textsFor(locale),
  names: symbolNames[locale],
});
