import type { SymbolNames } from '../../../art/messages/index.ts';
import { formatSeconds } from '../../../i18n/format.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { fill, plural } from '../../../i18n/text.ts';
import type { Words } from '../messages/index.ts';

/** What an island needs to speak: its language, and the words that many pages share. */
export interface Speech {
  locale: Locale;
  words: Words;
}

export interface PicturedSpeech extends Speech {
  names: SymbolNames;
}

export const inSeconds = ({ locale, words }: Speech, ms: number, decimals = 2): string =>
  fill(words.seconds, { n: formatSeconds(locale, ms, decimals) });

/** `−1.31 s` or `+0.20 s`. */
export const asGap = (speech: Speech, ms: number): string =>
  (ms < 0 ? '−' : '+') + inSeconds(speech, Math.abs(ms));

export const inCards = ({ locale, words }: Speech, cards: number): string =>
  plural(locale, words.cards, cards);
