import { uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { isOver, type Game } from './game.ts';
import { kindKey, kindOf, type Kind } from './kind.ts';
import { namesOf, type Player } from './players.ts';
import { standingsOf } from './standings.ts';
import type { Sheet } from './table.ts';

/** A player's figures over a list of games. */
export interface Career {
  player: Player;
  games: number;
  wins: number;
  /** Placing points: one for each player beaten, and half for a tie. */
  points: number;
  /** The same so far, after each of the games, oldest first. */
  race: { game: number; points: number }[];
  /** Their final totals, by `kindKey`: scores of different kinds of game cannot be compared. */
  totals: Map<string, number[]>;
  guesses: number;
  correct: number;
}

export const latestFirst = (a: Sheet, b: Sheet): number => b.startedAt - a.startedAt || a.id - b.id;

/** A game that is not over, or has no closed round, gives nobody a win. */
export const isCounted = (game: Game): boolean => isOver(game) && game.rounds.length > 0;

/** The names of everyone who has played, most recent first, as they were last spelled. */
export function regulars(games: readonly Sheet[]): string[] {
  const everyone = games.flatMap(({ players }) => namesOf(players));
  return uniqueBy(everyone, nameKey);
}

/** The kinds of these games, the one played most first. */
export function kindsOf(games: readonly Game[]): Kind[] {
  const kinds = games.map(kindOf);
  const keys = kinds.map(kindKey);
  const timesPlayed = (kind: Kind): number => keys.filter((key) => key === kindKey(kind)).length;
  return uniqueBy(kinds, kindKey).sort((a, b) => timesPlayed(b) - timesPlayed(a));
}

const newCareer = (player: Player): Career => ({
  player,
  games: 0,
  wins: 0,
  points: 0,
  race: [],
  totals: new Map(),
  guesses: 0,
  correct: 0,
});

/** Most wins first, each as they were last spelled. A shared first place is a win for each. */
export function careersOf(games: readonly Game[]): Career[] {
  const careers = new Map<string, Career>();
  const oldestFirst = games.filter(isCounted).sort(latestFirst).reverse();
  for (const [before, game] of oldestFirst.entries()) {
    const [standings, kind] = [standingsOf(game), kindKey(kindOf(game))];
    for (const { player, place, total, correct, guesses } of standings) {
      const career = careers.get(nameKey(player.name)) ?? newCareer(player);
      careers.set(nameKey(player.name), career);
      const beaten = standings.filter((other) => other.place > place).length;
      const tied = standings.filter((other) => other.place === place).length - 1;
      career.player = player;
      career.games += 1;
      career.wins += Number(place === 1);
      career.points += beaten + tied / 2;
      career.race.push({ game: before + 1, points: career.points });
      if (!career.totals.has(kind)) career.totals.set(kind, []);
      career.totals.get(kind)?.push(total);
      career.guesses += guesses;
      career.correct += correct;
    }
  }
  return [...careers.values()].sort((a, b) => b.wins - a.wins || b.points - a.points);
}

export interface Placed extends Career {
  place: number;
}

/** Most placing points first, then most wins. Players equal in both share a place. */
export function byPoints(careers: readonly Career[]): Placed[] {
  const lead = (a: Career, b: Career): number => a.points - b.points || a.wins - b.wins;
  const placeOf = (career: Career): number =>
    1 + careers.filter((other) => lead(other, career) > 0).length;
  return careers
    .map((career) => ({ ...career, place: placeOf(career) }))
    .sort((a, b) => a.place - b.place);
}
