import type { Locale } from './locales.ts';

/** A message with a form for each of its language's plural categories. `{n}` is the count. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Marks a message as plural, so that another language may give it other forms. */
export const forms = (plural: Plural): Plural => plural;

type Values = Record<string, string | number>;

/** A message cut at its `{placeholders}`, with each replaced by its value, which may be markup. */
export function phrase<T>(message: string, values: Record<string, T>): (string | T)[] {
  return message
    .split(/\{(\w+)\}/)
    .map((part, index) => (index % 2 === 0 ? part : (values[part] ?? `{${part}}`)));
}

export function fill(message: string, values: Values): string {
  return phrase(message, values).join('');
}

export function pluralForm(locale: Locale, message: Plural, n: number): string {
  return message[new Intl.PluralRules(locale).select(n)] ?? message.other;
}

export function plural(locale: Locale, message: Plural, n: number, values: Values = {}): string {
  return fill(pluralForm(locale, message, n), { n: n.toLocaleString(locale), ...values });
}

export function ordinal(locale: Locale, message: Plural, n: number): string {
  const category = new Intl.PluralRules(locale, { type: 'ordinal' }).select(n);
  return fill(message[category] ?? message.other, { n });
}
