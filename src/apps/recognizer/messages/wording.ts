import { formatSeconds } from '../../../i18n/format.ts';
import { fill, plural } from '../../../i18n/text.ts';
import type { Texts } from './texts.ts';

export const inSeconds = ({ locale, words }: Texts, ms: number, decimals = 2): string =>
  fill(words.seconds, { n: formatSeconds(locale, ms, decimals) });

/** `−1.31 s` or `+0.20 s`: the gap between two times as they are shown, cut to hundredths. */
export function asGap(texts: Texts, ms: number, otherMs: number): string {
  const shownMs = 10 * Math.abs(Math.floor(ms / 10) - Math.floor(otherMs / 10));
  return (ms < otherMs ? '−' : '+') + inSeconds(texts, shownMs);
}

export const inCards = ({ locale, words }: Texts, cards: number): string =>
  plural(locale, words.cards, cards);
