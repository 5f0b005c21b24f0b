import { uniqueBy } from '../../../lib/list.ts';
import { nameKey } from '../../../lib/name.ts';
import { bestCopies } from './copies.ts';
import { sheetOf } from './game.ts';
import { namesOf, type Player } from './players.ts';
import { standingsOf } from './standings.ts';
import type { Sheet } from './table.ts';

export const GAMES_KEPT = 200;

/** A player's figures over all the games kept. */
interface Career {
  player: Player;
  games: number;
  wins: number;
  best: number;
  guesses: number;
  correct: number;
}

const latestFirst = (a: Sheet, b: Sheet): number => b.startedAt - a.startedAt || a.id - b.id;

/** The latest games of both lists, each in its better copy. The lists' order does not matter. */
export function joinGames(mine: readonly Sheet[], theirs: readonly Sheet[]): Sheet[] {
  return bestCopies([...mine, ...theirs])
    .sort(latestFirst)
    .slice(0, GAMES_KEPT);
}

/** Adds games that were finished here. They are kept even if the device's clock was set back. */
export function withFinished(games: readonly Sheet[], finished: readonly Sheet[]): Sheet[] {
  const fresh = uniqueBy(finished, ({ id }) => id, games);
  return joinGames(games.slice(0, GAMES_KEPT - fresh.length), finished.map(sheetOf));
}

/** Whether a game is recent enough for the history to keep it. */
export const isKept = (game: Sheet, games: readonly Sheet[]): boolean =>
  joinGames(games, [game]).some(({ id }) => id === game.id);

/** The names of everyone who has played, most recent first, as they were last spelled. */
export function regulars(games: readonly Sheet[]): string[] {
  const everyone = games.flatMap(({ players }) => namesOf(players));
  return uniqueBy(everyone, nameKey);
}

/** Most wins first. A shared first place is a win for each. */
export function careersOf(games: readonly Sheet[]): Career[] {
  const careers = new Map<string, Career>();
  for (const { player, place, total, correct, guesses } of games.flatMap(standingsOf)) {
    const key = nameKey(player.name);
    const past = careers.get(key) ?? {
      player,
      games: 0,
      wins: 0,
      best: total,
      guesses: 0,
      correct: 0,
    };
    careers.set(key, {
      player: past.player,
      games: past.games + 1,
      wins: past.wins + Number(place === 1),
      best: Math.max(past.best, total),
      guesses: past.guesses + guesses,
      correct: past.correct + correct,
    });
  }
  return [...careers.values()].sort((a, b) => b.wins - a.wins || b.best - a.best);
}
