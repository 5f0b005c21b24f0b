import { formatSeconds } from '../../../i18n/format.ts';
import { fill, plural } from '../../../i18n/text.ts';
import type { Speech } from '../messages/speech.ts';

export const inSeconds = ({ locale, words }: Speech, ms: number, decimals = 2): string =>
  fill(words.seconds, { n: formatSeconds(locale, ms, decimals) });

/** `−1.31 s` or `+0.20 s`. */
export const asGap = (speech: Speech, ms: number): string =>
  (ms < 0 ? '−' : '+') + inSeconds(speech, Math.abs(ms));

export const inCards = ({ locale, words }: Speech, cards: number): string =>
  plural(locale, words.cards, cards);
