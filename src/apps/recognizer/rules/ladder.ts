// Which game each rival on the ladder plays, and who may skip ahead.
import { itemAt, median } from '#lib/list.ts';
import { sizeOf, type DeckRecipe } from '#decks/rules/recipe.ts';
import { usualMs } from './computer.ts';
import { GAMES, type GameKind } from './games/list.ts';
import { levelAfter, LEVELS } from './rivals.ts';
import { winnerIn, type GameOrder, type TableGame } from './table-game.ts';

/** The rivals take turns with these, from the lowest. */
const KINDS: readonly GameKind[] = ['collect', 'shed'];

export const kindAt = (level: number): GameKind => itemAt(KINDS, (level - 1) % KINDS.length);

/** The player has the first seat, perhaps with an easier card, and the rival the second. */
export function orderAgainst(level: number, name: string, deck: DeckRecipe, shown = 0): GameOrder {
  const kind = kindAt(level);
  const [target] = GAMES[kind].lengths;
  return { kind, names: [name, ''], levels: [0, level], shown: [shown], waits: [], deck, target };
}

export const levelIn = ({ levels }: Pick<GameOrder, 'levels'>): number => levels?.[1] || 1;

export const isWon = (game: TableGame): boolean => winnerIn(game) === 0;

/** The level that would make a close game, if a clear win shows it to be beyond the next. */
export function levelToSkipTo(game: TableGame): number | undefined {
  const finds = game.points.filter(({ seat }) => seat === 0).map(({ ms }) => ms);
  if (!isWon(game) || game.points.length - finds.length > 1) return undefined;
  const even = LEVELS.findLast((level) => usualMs(level, sizeOf(game.deck)) >= median(finds));
  return even && even > levelAfter(levelIn(game)) ? even : undefined;
}
