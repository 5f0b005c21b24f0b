import { formatSeconds } from '../../../i18n/format.ts';
import { fill, plural } from '../../../i18n/text.ts';
import type { Speech } from '../messages/speech.ts';

export const inSeconds = ({ locale, words }: Speech, ms: number, decimals = 2): string =>
  fill(words.seconds, { n: formatSeconds(locale, ms, decimals) });

/** `−1.31 s` or `+0.20 s`: the gap between two times as they are shown, cut to hundredths. */
export function asGap(speech: Speech, ms: number, otherMs: number): string {
  const shownMs = 10 * Math.abs(Math.floor(ms / 10) - Math.floor(otherMs / 10));
  return (ms < otherMs ? '−' : '+') + inSeconds(speech, shownMs);
}

export const inCards = ({ locale, words }: Speech, cards: number): string =>
  plural(locale, words.cards, cards);
