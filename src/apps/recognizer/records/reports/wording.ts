// What the page and the file both say of a report.
import { plural } from '#i18n/format.ts';
import { locale, numberLocale, t } from '#i18n/texts.ts';
import { inCards } from '#recognizer/wording.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import type { Report, RoomGame } from '#recognizer/rules/report.ts';

/** By language. To make one takes far longer than to use it, and each try has a date. */
const formats: Record<string, Intl.DateTimeFormat> = {};

export function dateAndTime(at: number): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return (formats[locale()] ??= new Intl.DateTimeFormat(numberLocale(), style)).format(at);
}

export const lengthOf = ({ kind, length }: RoomGame): string =>
  GAMES[kind].isSelfPaced ? inCards(length) : plural(t.reports.points, length);

export const deckOf = ({ deck }: RoomGame): string =>
  deck.kind === 'own' ? deck.name : plural(t.reports.symbols, deck.symbolsACard);

/** The titles of the own decks that were played, by which a teacher knows a lesson. */
export const titlesOf = ({ games }: Report): string =>
  [...new Set(games.flatMap(({ deck }) => (deck.kind === 'own' && deck.name) || []))].join(', ');
