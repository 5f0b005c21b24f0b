import { union, uniqueBy } from '../../../lib/list.ts';
import type { Sheet } from './game.ts';
import { nameKey, type Player } from './players.ts';
import { standingsOf } from './standings.ts';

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

const latestFirst = (a: Sheet, b: Sheet): number => b.changedAt - a.changedAt || a.id - b.id;

/** The latest games of both lists. Of two copies of one game, `mine` stays. */
export function joinGames(mine: readonly Sheet[], theirs: readonly Sheet[]): Sheet[] {
  return union(mine, theirs, ({ id }) => id)
    .sort(latestFirst)
    .slice(0, GAMES_KEPT);
}

export function without(games: readonly Sheet[], id: number): Sheet[] {
  return games.filter((game) => game.id !== id);
}

/** The game just finished is always kept, even when the device's clock has been set back. */
export function withGame(games: readonly Sheet[], sheet: Sheet): Sheet[] {
  return joinGames([sheet], without(games, sheet.id).slice(0, GAMES_KEPT - 1));
}

/** Everyone who has played, most recent first, as they last spelled their name. */
export function regulars(games: readonly Sheet[]): Player[] {
  const everyone = games.flatMap(({ players }) => players);
  return uniqueBy(everyone, ({ name }) => nameKey(name));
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
