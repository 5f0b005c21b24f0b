// A season's terms as they are typed, and what is offered for a new one.
import { addDays, dayAt, isDay, noonOf, type Day } from '#lib/day.ts';
import { uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import type { Game } from './game.ts';
import { isCounted, regulars } from './history.ts';
import { FEWEST_PLAYERS, namesOf, tidy } from './players.ts';
import { areTwins, gamesDuring, gamesOf, isTablesGame, regularsIn } from './season.ts';
import type { Season, Span, Terms } from './season.ts';

export interface Form extends Omit<Terms, 'span'> {
  first: Day;
  last: Day;
}

export type Fault = 'name' | 'dates' | 'order' | 'few' | 'twin';

const HALF_A_DAY = 43_200_000;
const YEAR = 365 * 2 * HALF_A_DAY;

const startOf = (day: Day): number => Math.max(0, noonOf(day).setHours(0));

/** Read at noon, so that a phone in another time zone shows the dates that were typed. */
export const daysOf = ({ from, until }: Span): Pick<Form, 'first' | 'last'> => ({
  first: dayAt(from + HALF_A_DAY),
  last: dayAt(until - HALF_A_DAY),
});

export const formOf = ({ name, span, regulars, aliases }: Terms): Form => ({
  name,
  ...daysOf(span),
  regulars,
  aliases,
});

/** A day that is as it was in `before` keeps its moment. */
export function termsOf({ first, last, ...form }: Form, before?: Span): Terms {
  const was = before && { ...before, ...daysOf(before) };
  const isRegular = (name: string): boolean => form.regulars.map(nameKey).includes(nameKey(name));
  return {
    name: tidy(form.name),
    span: {
      from: was?.first === first ? was.from : startOf(first),
      until: was?.last === last ? was.until : startOf(addDays(last, 1)),
    },
    regulars: form.regulars,
    aliases: form.aliases.filter(({ name, of }) => isRegular(of) && !isRegular(name)),
  };
}

export const hasDates = ({ first, last }: Form): boolean =>
  [first, last].every((day) => isDay(day) && day < '9999');

export function faultOf(form: Form, others: readonly Season[]): Fault | undefined {
  if (tidy(form.name) === '') return 'name';
  if (!hasDates(form)) return 'dates';
  if (form.last < form.first) return 'order';
  if (form.regulars.length < FEWEST_PLAYERS) return 'few';
  return others.some((other) => areTwins(other, termsOf(form))) ? 'twin' : undefined;
}

/**
 * The table of the latest game, for a year from its first game that no season has. Whoever played
 * in under a third of those games is taken for a guest. `games` are latest first.
 */
export function suggestedForm(
  games: readonly Game[],
  seasons: readonly Season[],
  now: number,
): Form {
  const counted = games.filter((game) => isCounted(game) && game.startedAt > now - YEAR);
  const taken = new Set(seasons.flatMap((season) => gamesOf(season, counted)));
  const free = counted.filter((game) => !taken.has(game));
  const latest = regulars((free.length > 0 ? free : counted).slice(0, 1));
  const table = { name: '', span: { from: 0, until: now }, regulars: latest, aliases: [] };
  const theirs = free.filter((game) => isTablesGame(table, game));
  const played = theirs.flatMap(({ players }) => namesOf(players).map(nameKey));
  const often = regulars(theirs).filter(
    (name) => 3 * played.filter((key) => key === nameKey(name)).length >= theirs.length,
  );
  const start = theirs.at(-1)?.startedAt ?? now;
  const [first, today] = [dayAt(start), dayAt(now)];
  const last = addDays(dayAt(noonOf(first).setFullYear(noonOf(first).getFullYear() + 1)), -1);
  return {
    name: '',
    first,
    last: last < today ? today : last,
    regulars: often.length >= FEWEST_PLAYERS ? often : latest,
    aliases: [],
  };
}

/** The names that may be a regular's: those of others who sat with one during the season. */
export function guestNames(terms: Terms, games: readonly Game[]): string[] {
  const shared = gamesDuring(terms, games).filter((game) => regularsIn(terms, game) > 0);
  const names = [...regulars(shared), ...terms.aliases.map(({ name }) => name)];
  return uniqueBy(names, nameKey, terms.regulars);
}
