import { symbolNames, type SymbolNames } from '../../../art/messages/index.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { messages, type Words } from './index.ts';

/** What an island needs to speak: its language, and the words that many pages share. */
export interface Speech {
  locale: Locale;
  words: Words;
}

export interface PicturedSpeech extends Speech {
  names: SymbolNames;
}

export const speech = (locale: Locale): Speech => ({ locale, words: messages[locale].words });

export const picturedSpeech = (locale: Locale): PicturedSpeech => ({
  ...speech(locale),
  names: symbolNames[locale],
});
