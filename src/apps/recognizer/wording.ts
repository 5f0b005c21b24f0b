import { fill, formatSeconds, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { shownMs } from '#lib/duration.ts';

export const inSeconds = (ms: number, decimals = 2): string =>
  fill(t.words.seconds, { n: formatSeconds(ms, decimals) });

/** `−1.31 s` or `+0.20 s`: the gap between two times as shown. In thousandths if they look equal. */
export function asGap(ms: number, otherMs: number): string {
  const sign = ms < otherMs ? '−' : ms > otherMs ? '+' : '±';
  const shownGap = Math.abs(shownMs(ms) - shownMs(otherMs));
  const gap = shownGap > 0 ? formatSeconds(shownGap) : formatSeconds(Math.abs(ms - otherMs), 3);
  return fill(t.words.seconds, { n: sign + gap });
}

export const inCards = (cards: number): string => plural(t.words.cards, cards);
