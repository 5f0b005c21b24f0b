// A season with its games as one link, and what opening that link does. docs/pad.md describes it.
import { Deflate, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { codeAfter, decodeLink, encodeLink, type LinkRefusal } from '#lib/link-code.ts';
import { itemAt } from '#lib/list.ts';
import { open, parseJson, toStored } from '#platform/storage/format.ts';
import { mergeCopies, relationOf } from '../rules/copies.ts';
import type { Game } from '../rules/game.ts';
import { isCounted, latestFirst } from '../rules/history.ts';
import type { Player } from '../rules/players.ts';
import { counts, gamesDuring, gamesOf, regularsIn, withSeason } from '../rules/season.ts';
import type { Season } from '../rules/season.ts';
import { addToHistory, readEveryGame, savedHistory } from './games.ts';
import { outlineOf, readRounds, writeRounds } from './round-bits.ts';
import { addSeason, savedSeasons } from './seasons.ts';

const FRAGMENT = '#season=';
const LINK_VERSION = 1;
/** Room for some thousands of games, once they are inflated. */
const MOST_BYTES = 4_000_000;
/** Half a year of one a week. */
const MOST_SPARE_GAMES = 26;
/** They must not make a link so long that a messenger cuts it. */
const LONGEST_WITH_SPARE_GAMES = 3800;
const MINUTE = 60_000;
const ZERO = '0'.charCodeAt(0);
const NEW_LINE = '\n'.charCodeAt(0);

const asText = (value: unknown): string => JSON.stringify(value);

interface Sent {
  season: Season;
  games: Game[];
}

/** A new name can take a game out of the season, and the other phone must learn of that too. */
const wasRenamed = ({ replaced = [] }: Game): boolean =>
  replaced.some((entry) => /^p\d+=/.test(entry));

const gamesToSend = (season: Season, games: readonly Game[]): Game[] =>
  gamesDuring(season, games)
    .filter((game) => counts(season, game) || (wasRenamed(game) && regularsIn(season, game) > 0))
    .sort(latestFirst);

/** The table's games from just outside the dates, which the other phone may have widened. */
function spareGames(season: Season, games: readonly Game[]): Game[] {
  const { from, until } = season.span;
  const distanceOf = ({ startedAt }: Game): number =>
    Math.max(from - startedAt, startedAt + 1 - until);
  return games
    .filter((game) => distanceOf(game) > 0 && isCounted(game) && counts(season, game))
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .slice(0, MOST_SPARE_GAMES);
}

export function seasonFragment(season: Season, history: readonly Game[]): string {
  const games = gamesToSend(season, history);
  const spare = spareGames(season, history);
  const fragment = fragmentOf(season, [...games, ...spare].sort(latestFirst));
  const fits = spare.length === 0 || fragment.length <= LONGEST_WITH_SPARE_GAMES;
  return fits ? fragment : fragmentOf(season, games);
}

function fragmentOf(season: Season, games: readonly Game[]): string {
  const people = [...new Set(games.flatMap(({ players }) => players.map(asText)))];
  // A list a field, because like values side by side compress best.
  const words = {
    seasons: toStored(savedSeasons.format, { seasons: [season] }),
    version: savedHistory.format.version,
    people: people.map(parseJson),
    outlines: games.map(({ rounds }) => outlineOf(rounds)),
    rest: games.map(({ kind, rules, changes, ahead, stage, turn, endedEarly }) => {
      return { kind, rules, changes, ahead, stage, turn, endedEarly };
    }),
  };
  const seatOf = (player: Player): string =>
    String.fromCharCode(ZERO + people.indexOf(asText(player)));
  const numbers = [
    games.map(({ id }) => id),
    games.map(({ startedAt }, at) => (games[at - 1]?.startedAt ?? 0) - startedAt),
    games.map(({ startedAt, changedAt }) => Math.floor((changedAt - startedAt) / MINUTE)),
    games.map(({ players }) => players.map(seatOf).join('')).join(' '),
    games.map(({ replaced = [] }) => replaced.join(' ')).join(),
  ];
  const bytes: number[] = [];
  const deflate = new Deflate({ level: 9 }, (chunk) => chunk.forEach((byte) => bytes.push(byte)));
  // Words, digits and bits each get a block, and so a compression, of their own.
  for (const line of [words, numbers]) {
    deflate.push(strToU8(`${asText(line)}\n`));
    deflate.flush();
  }
  deflate.push(writeRounds(games.map(({ rounds }) => rounds)), true);
  return FRAGMENT + encodeLink(LINK_VERSION, bytes);
}

const wordsSchema = z.object({
  seasons: z.unknown(),
  version: z.int(),
  people: z.array(z.unknown()),
  outlines: z.array(z.string()),
  rest: z.array(z.looseObject({})),
});

const integers = z.array(z.int());
const numbersSchema = z.tuple([integers, integers, integers, z.string(), z.string()]);

/** Throws if the bytes are not what `fragmentOf` writes. */
function unpack(deflated: Uint8Array): { seasons: unknown; history: unknown } {
  let bytes = inflateSync(deflated, { out: new Uint8Array(MOST_BYTES) });
  function nextLine(): unknown {
    const line = bytes.subarray(0, bytes.indexOf(NEW_LINE));
    bytes = bytes.subarray(line.length + 1);
    return parseJson(strFromU8(line));
  }
  const { seasons, version, people, outlines, rest } = z.parse(wordsSchema, nextLine());
  const [ids, gaps, minutes, allSeats, allReplaced] = z.parse(numbersSchema, nextLine());
  const [seats, replaced] = [allSeats.split(' '), allReplaced.split(',')];
  const rounds = readRounds(outlines, bytes);
  let startedAt = 0;
  const games = ids.map((id, at) => {
    startedAt -= itemAt(gaps, at);
    return {
      ...itemAt(rest, at),
      id,
      startedAt,
      changedAt: Math.max(0, startedAt + MINUTE * itemAt(minutes, at)),
      players: [...itemAt(seats, at)].map((seat) => itemAt(people, seat.charCodeAt(0) - ZERO)),
      rounds: itemAt(rounds, at),
      replaced: itemAt(replaced, at).match(/\S+/g) ?? undefined,
    };
  });
  return { seasons, history: { version, games } };
}

/** All of it or nothing: a link with one bad game is refused whole. */
export function seasonInFragment(hash: string): Sent | LinkRefusal {
  const payload = decodeLink(codeAfter(FRAGMENT, hash), LINK_VERSION);
  if (typeof payload === 'string') return payload;
  try {
    const stored = unpack(payload.bytes);
    const seasons = open(savedSeasons.format, stored.seasons);
    const history = open(savedHistory.store.format, stored.history);
    if (seasons.state === 'newer' || history.state === 'newer') return 'newer';
    if (seasons.state !== 'read' || history.state !== 'read') return 'damaged';
    if (seasons.losses + history.losses > 0) return 'damaged';
    return { season: itemAt(seasons.value.seasons, 0), games: history.value.games ?? [] };
  } catch {
    return 'damaged';
  }
}

/** What a link would change on this phone. */
export interface News extends Sent {
  /** Whether this phone lacks the season, or has it with other terms. */
  seasonIs: 'new' | 'changed' | 'same';
  added: number;
  updated: number;
  /** Whether this phone has anything of the season that the link lacks. */
  hasMore: boolean;
}

export async function newsIn(sent: Sent): Promise<News> {
  const [mine, { seasons }] = [await readEveryGame(), savedSeasons.read()];
  const joined = withSeason(seasons, sent.season);
  const season = itemAt(joined, joined.length - 1);
  const copies = new Map(mine.map((game) => [game.id, game]));
  const added = gamesOf(season, sent.games).filter(({ id }) => !copies.has(id));
  const updated = sent.games.filter((game) => {
    const copy = copies.get(game.id);
    return copy && asText(mergeCopies(copy, game)) !== asText(mergeCopies(copy, copy));
  });
  const isSent = (game: Game): boolean =>
    sent.games.some((copy) => copy.id === game.id && relationOf(game, copy) !== 'ahead');
  const isKnown = seasons.some((other) => asText(other) === asText(season));
  return {
    season,
    games: [...added, ...updated],
    seasonIs: isKnown ? 'same' : joined.length > seasons.length ? 'new' : 'changed',
    added: added.length,
    updated: updated.length,
    hasMore: asText(season) !== asText(sent.season) || !gamesOf(season, mine).every(isSent),
  };
}

export async function acceptNews({ season, games }: News): Promise<void> {
  if (games.length > 0) await addToHistory(games);
  await addSeason(season);
}
