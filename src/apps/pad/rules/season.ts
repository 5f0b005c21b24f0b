// A season is a named table and a span of dates. It holds no games: it picks them from the history.
import { union, uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import type { Game } from './game.ts';
import { isCounted } from './history.ts';
import { FEWEST_PLAYERS, mascotFor, MOST_ON_SHEET, namesOf, type Player } from './players.ts';

/** Moments, not dates, so that phones in two time zones count the same games. `until` is outside. */
export interface Span {
  from: number;
  until: number;
}

/** Another name under which one of the table has played. */
interface Alias {
  name: string;
  of: string;
}

/** What the table decides about its season. */
export interface Terms {
  name: string;
  span: Span;
  regulars: string[];
  aliases: Alias[];
}

/** A game that was left out or counted by hand. `turn` rises each time, and is odd for "left out". */
interface Ruling {
  game: number;
  turn: number;
}

export interface Season extends Terms {
  /** One, or one for each phone on which it was started. */
  ids: number[];
  changedAt: Record<keyof Terms, number>;
  rulings: Ruling[];
}

const asText = (value: unknown): string => JSON.stringify(value);

const byName = (a: string, b: string): number => (nameKey(a) < nameKey(b) ? -1 : 1);

export function newSeason(
  { name, span, regulars, aliases }: Terms,
  id: number,
  now: number,
): Season {
  const changedAt = { name: now, span: now, regulars: now, aliases: now };
  return { ids: [id], name, span, regulars, aliases, changedAt, rulings: [] };
}

/** A term's time rises even if the clock is behind, so an edit always wins over what it replaced. */
export function withTerms(season: Season, terms: Partial<Terms>, now: number): Season {
  const edited = { ...season, ...terms };
  const timeOf = (term: keyof Terms): number =>
    asText(edited[term]) === asText(season[term])
      ? season.changedAt[term]
      : Math.max(now, season.changedAt[term] + 1);
  return { ...edited, changedAt: eachTerm(timeOf) };
}

const eachTerm = (timeOf: (term: keyof Terms) => number): Season['changedAt'] => ({
  name: timeOf('name'),
  span: timeOf('span'),
  regulars: timeOf('regulars'),
  aliases: timeOf('aliases'),
});

const isWithin = ({ from, until }: Span, at: number): boolean => from <= at && at < until;

const spelling = (names: readonly string[], name: string): string | undefined =>
  names.find((other) => nameKey(other) === nameKey(name));

/** A game's players by their names in the season. Two who sit in one game are never one person. */
function namesIn({ regulars, aliases }: Terms, { players }: Game): string[] {
  const names = namesOf(players).map((name) => spelling(regulars, name) ?? name);
  names.forEach((name, at) => {
    const alias = aliases.find((other) => nameKey(other.name) === nameKey(name));
    const regular = alias && !regulars.includes(name) && spelling(regulars, alias.of);
    if (regular && !names.includes(regular)) names[at] = regular;
  });
  return names;
}

export const regularsIn = (terms: Terms, game: Game): number =>
  namesIn(terms, game).filter((name) => terms.regulars.includes(name)).length;

/**
 * Three of the table must play, or two in a table of three, and they must outnumber the guests.
 * So a couple who also play with their family do not bring those games along.
 */
export function isTablesGame(terms: Terms, game: Game): boolean {
  const present = regularsIn(terms, game);
  const needed = Math.min(FEWEST_PLAYERS, terms.regulars.length - 1);
  return present >= needed && present > game.players.length - present;
}

/** The finished games within a season's dates, whoever played them. */
export const gamesDuring = ({ span }: Terms, games: readonly Game[]): Game[] =>
  games.filter((game) => isWithin(span, game.startedAt) && isCounted(game));

const turnOf = ({ rulings }: Season, { id }: Game): number | undefined =>
  rulings.find(({ game }) => game === id)?.turn;

/** Whether a game within the season's dates counts in it. */
export function counts(season: Season, game: Game): boolean {
  const turn = turnOf(season, game);
  return turn === undefined ? isTablesGame(season, game) : turn % 2 === 0;
}

export const gamesOf = (season: Season, games: readonly Game[]): Game[] =>
  gamesDuring(season, games).filter((game) => counts(season, game));

const latestRulings = (rulings: Ruling[]): Ruling[] =>
  uniqueBy(
    rulings.toSorted((a, b) => a.game - b.game || b.turn - a.turn),
    ({ game }) => game,
  );

/** Counts a game, or leaves it out, whoever played it. */
export function withRuling(season: Season, game: Game, isIn: boolean): Season {
  const next = (turnOf(season, game) ?? 0) + 1;
  const turn = next + Number(isIn === (next % 2 === 1));
  return { ...season, rulings: latestRulings([...season.rulings, { game: game.id, turn }]) };
}

/** Its games with the players under their names in the season, for the figures. */
export const withSeasonNames = (season: Terms, games: readonly Game[]): Game[] =>
  games.map((game) => {
    const names = namesIn(season, game);
    const players = game.players.map((player, at) => ({ ...player, name: names[at] ?? '' }));
    return { ...game, players };
  });

/** Each name with the mascot that it mostly has, and no mascot twice while there are enough. */
export const withMascots = (names: readonly string[]): Player[] =>
  names.reduce<Player[]>(
    (players, name) => [
      ...players,
      { name, mascot: mascotFor(name, players.slice(1 - MOST_ON_SHEET)) },
    ],
    [],
  );

export const isSameSeason = (a: Season, b: Season): boolean =>
  a.ids.some((id) => b.ids.includes(id));

/** Whether two people started the same season, each on their own phone. */
export function areTwins(a: Terms, b: Terms): boolean {
  const middleOf = ({ from, until }: Span): number => (from + until) / 2;
  const shared = a.regulars.filter((name) => spelling(b.regulars, name)).length;
  return (
    nameKey(a.name) === nameKey(b.name) &&
    (isWithin(a.span, middleOf(b.span)) || isWithin(b.span, middleOf(a.span))) &&
    2 * shared > Math.max(a.regulars.length, b.regulars.length)
  );
}

/** Of two copies, each term as it was last changed. Twins get both their dates and players. */
function joined(a: Season, b: Season): Season {
  function latest<Term extends keyof Terms>(term: Term): Terms[Term] {
    const lead = a.changedAt[term] - b.changedAt[term];
    return (lead > 0 || (lead === 0 && asText(a[term]) > asText(b[term])) ? a : b)[term];
  }
  const season: Season = {
    ids: [...new Set([...a.ids, ...b.ids])].sort((one, other) => one - other),
    name: latest('name'),
    span: latest('span'),
    regulars: latest('regulars'),
    aliases: latest('aliases'),
    changedAt: eachTerm((term) => Math.max(a.changedAt[term], b.changedAt[term])),
    rulings: latestRulings([...a.rulings, ...b.rulings]),
  };
  if (isSameSeason(a, b)) return season;
  const both = {
    span: {
      from: Math.min(a.span.from, b.span.from),
      until: Math.max(a.span.until, b.span.until),
    },
    regulars: union(season.regulars, [...a.regulars, ...b.regulars], nameKey),
    aliases: union(season.aliases, [...a.aliases, ...b.aliases], ({ name }) => nameKey(name)),
  };
  return withTerms(season, both, 0);
}

/** The seasons with one more, which comes last, joined to its copies among them. */
export function withSeason(seasons: readonly Season[], season: Season): Season[] {
  const known = seasons.filter((other) => isSameSeason(other, season));
  const copies = known.length > 0 ? known : seasons.filter((other) => areTwins(other, season));
  return [...seasons.filter((other) => !copies.includes(other)), copies.reduce(joined, season)];
}

export const latestSeasonsFirst = (a: Season, b: Season): number =>
  b.span.from - a.span.from || byName(a.name, b.name);

/** The season to show unasked: that of the latest game which has one, else the one begun last. */
export function currentSeason(
  seasons: readonly Season[],
  latestGames: readonly Game[],
  now: number,
): Season | undefined {
  const sorted = seasons.toSorted(latestSeasonsFirst);
  const running = sorted.filter(({ span }) => isWithin(span, now));
  const choices = running.length > 0 ? running : sorted;
  for (const game of latestGames) {
    const season = choices.find((one) => gamesOf(one, [game]).length > 0);
    if (season) return season;
  }
  return choices[0];
}
