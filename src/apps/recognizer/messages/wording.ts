import { formatSeconds } from '../../../i18n/format.ts';
import { fill, plural } from '../../../i18n/text.ts';
import { shownMs } from '../../../lib/duration.ts';
import type { Texts } from './texts.ts';

export const inSeconds = ({ locale, words }: Texts, ms: number, decimals = 2): string =>
  fill(words.seconds, { n: formatSeconds(locale, ms, decimals) });

/** `−1.31 s` or `+0.20 s`: the gap between two times as shown. In thousandths if they look equal. */
export function asGap(texts: Texts, ms: number, otherMs: number): string {
  const sign = ms < otherMs ? '−' : ms > otherMs ? '+' : '±';
  const shownGap = Math.abs(shownMs(ms) - shownMs(otherMs));
  return (
    sign + (shownGap > 0 ? inSeconds(texts, shownGap) : inSeconds(texts, Math.abs(ms - otherMs), 3))
  );
}

export const inCards = ({ locale, words }: Texts, cards: number): string =>
  plural(locale, words.cards, cards);
