// Messages, numbers and dates, written as the page's language writes them.
import { clockTime, shownMs } from '#lib/duration.ts';
import type { Ordinal, Plural } from '#messages/plural.ts';
import { directionOf } from './locales.ts';
import { locale, numberLocale, t } from './texts.ts';

export type { Plural };

type Values = Record<string, string | number>;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** A plain number cannot be turned round, and a messenger would take a mark as part of a link. */
const NEEDS_NO_MARKS = /^[\d.,:]*$|:\/\//;

const isMirrored = (): boolean => directionOf(locale()) === 'rtl';

/** A name or a word for plain text, where one that is read the other way would reorder its neighbours. */
export function isolated(text: string): string {
  const isReadOtherWay = RIGHT_TO_LEFT.test(text) !== isMirrored();
  return isReadOtherWay && !NEEDS_NO_MARKS.test(text) ? `\u2068${text}\u2069` : text;
}

/** A sum or a signed number for plain text. It is read from the left in every language. */
export const unmirrored = (text: string): string => (isMirrored() ? `\u2066${text}\u2069` : text);

/** `Ann, Ben and Cleo` */
export const formatList = (parts: readonly string[]): string =>
  new Intl.ListFormat(locale()).format(parts.map(isolated));

/** `Ann, Ben, Cleo`, with the language's own comma. */
export const withCommas = (parts: readonly string[]): string =>
  (isMirrored() ? parts.map(isolated) : parts).join(t.common.comma);

/** A message cut at its `{placeholders}`, with each replaced by its value, which may be markup. */
export function phrase<T>(message: string, values: Record<string, T>): (string | T)[] {
  return message
    .split(/\{(\w+)\}/)
    .map((part, index) => (index % 2 === 0 ? part : (values[part] ?? `{${part}}`)));
}

/** On a mirrored page, a value such as `−10` or a name in Latin letters keeps its own order. */
export function fill(message: string, values: Values): string {
  if (!isMirrored()) return phrase(message, values).join('');
  const marked = Object.entries(values).map(([name, value]) => [name, isolated(String(value))]);
  return phrase(message, Object.fromEntries(marked)).join('');
}

export function pluralForm(message: Plural, n: number): string {
  return message[new Intl.PluralRules(locale()).select(n)] ?? message.other;
}

export function plural(message: Plural, n: number, values: Values = {}): string {
  return fill(pluralForm(message, n), { n: n.toLocaleString(numberLocale()), ...values });
}

export function ordinal(message: Ordinal, n: number): string {
  const category = new Intl.PluralRules(locale(), { type: 'ordinal' }).select(n);
  return fill(message[category] ?? message.other, { n });
}

/** `0:14.82`, with the language's decimal mark. */
export function formatTime(ms: number): string {
  return clockTime(ms, 2, t.common.decimalMark);
}

/** `1.31`: a short time in seconds, without the unit. It is cut, as the clock is. */
export function formatSeconds(ms: number, decimals = 2): string {
  return (shownMs(ms, decimals) / 1000).toLocaleString(numberLocale(), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/** A whole percentage, which reads 0 or 100 only if it is exactly that. */
export function formatPercent(share: number): string {
  const shown = share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share;
  return shown.toLocaleString(numberLocale(), { style: 'percent' });
}

export function formatDate(at: number | Date, dateStyle: 'short' | 'medium' = 'medium'): string {
  return new Date(at).toLocaleDateString(numberLocale(), { dateStyle });
}

/** `Mon`, or a letter in a language such as Arabic, which does not shorten its days. */
export function formatWeekday(day: Date): string {
  const as = (weekday: 'long' | 'short' | 'narrow'): string =>
    day.toLocaleDateString(locale(), { weekday });
  return as(as('short') === as('long') ? 'narrow' : 'short');
}

/** A page's title as the browser's tab shows it. */
export const fullTitle = (title: string, siteName: string): string =>
  title === siteName ? title : `${title} · ${siteName}`;
