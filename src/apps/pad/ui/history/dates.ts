import { numberLocale } from '#i18n/texts.ts';
import { noonOf } from '#lib/day.ts';
import { daysOf } from '#pad/rules/season-form.ts';
import type { Span } from '#pad/rules/season.ts';

/** "Jan 7 – Mar 25, 2027" */
export const datesBetween = (first: number | Date, last: number | Date): string =>
  new Intl.DateTimeFormat(numberLocale(), { dateStyle: 'medium' }).formatRange(first, last);

export function datesOf(span: Span): string {
  const { first, last } = daysOf(span);
  return datesBetween(noonOf(first), noonOf(last));
}

/** "March 2027" */
export const monthOf = (at: number): string =>
  new Date(at).toLocaleDateString(numberLocale(), { month: 'long', year: 'numeric' });
