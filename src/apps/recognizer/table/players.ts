import { fill, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { rivalLook } from '#ui/Mascot.tsx';
import { GAMES } from '../rules/games/list.ts';
import type { Played } from '../rules/table-game.ts';
import { rivalName } from '../scoreboard/rivals.ts';

/** Somebody as the screen shows them. */
export interface Player {
  name: string;
  look: number;
}

/** A computer's seat goes by its character's name, with a number from the second of one level on. */
function rivalIn(levels: readonly number[], seat: number, level: number): Player {
  const nth = levels.slice(0, seat + 1).filter((other) => other === level).length;
  const name = nth > 1 ? `${rivalName(level)} ${nth}` : rivalName(level);
  return { name, look: rivalLook(level, seat) };
}

/** Each has the look of their place in the list, and is called by it if they gave no name. */
export const playersOf = (names: readonly string[], levels: readonly number[] = []): Player[] =>
  names.map((name, seat) => {
    const level = levels[seat];
    if (level) return rivalIn(levels, seat, level);
    return { name: name || fill(t.table.player, { n: seat + 1 }), look: seat };
  });

/** Those of a game. Where a referee gives the points, they are teams. */
export function playersIn(game: Pick<Played, 'kind' | 'names' | 'levels'>): Player[] {
  if (!GAMES[game.kind].referee) return playersOf(game.names, game.levels);
  return playersOf(game.names.map((name, seat) => name || fill(t.table.team, { n: seat + 1 })));
}

/** `Ann: 3, Ben: 5`. Names are isolated, lest they turn the score round. */
export function scoreLine(players: readonly Player[], scores: readonly number[]): string {
  const names = players.map(({ name }) => (/^[ -ɏ]*$/.test(name) ? name : `\u2068${name}\u2069`));
  return withCommas(names.map((name, seat) => `${name}: ${scores[seat]}`));
}
