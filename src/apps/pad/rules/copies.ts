// One game can be on several phones, in backups, and both on the pad and in the history.
import { finishedGame, isUnderWay, type Game } from './game.ts';
import { endInFull } from './moves.ts';
import type { Sheet } from './table.ts';

/** How many rounds have been closed. In a game under way, those taken back since count too. */
export function reachOf(copy: Sheet | Game): number {
  const ahead = 'ahead' in copy && isUnderWay(copy) ? copy.ahead : [];
  return copy.rounds.length + ahead.filter(({ reached }) => reached === 'closed').length;
}

/** Above zero if `a` is the better copy: it has more rounds, or as many and was changed later. */
export const compareCopies = (a: Sheet, b: Sheet): number =>
  reachOf(a) - reachOf(b) || a.changedAt - b.changedAt;

function betterCopy<T extends Sheet>(a: T, b: T): T {
  // The text settles a dead heat, so that the order of merging never matters. The longer one
  // has the edits that are not saved yet.
  const [textA, textB] = [JSON.stringify(a), JSON.stringify(b)];
  const lead = compareCopies(a, b) || textA.length - textB.length || Number(textA >= textB);
  return lead > 0 ? a : b;
}

/** The better copy of each game, in the order in which each last appears. */
export function bestCopies<T extends Sheet>(copies: readonly T[]): T[] {
  const best = new Map<number, T>();
  for (const copy of copies) {
    const other = best.get(copy.id);
    best.delete(copy.id);
    best.set(copy.id, other ? betterCopy(other, copy) : copy);
  }
  return [...best.values()];
}

/** A game on the pad, brought up to the history's copy where that is the better one. */
export function caughtUp(game: Game, history: readonly Sheet[]): Game {
  const filed = history.find(({ id }) => id === game.id);
  if (!filed || compareCopies(filed, game) <= 0) return game;
  // A finished game that was taken back and ended sooner keeps the rounds that it had.
  const inFull = endInFull(game);
  return compareCopies(filed, inFull) > 0 ? finishedGame(filed) : inFull;
}

/** The game that the pad opens at: the one last played of those under way, else the latest. */
export function currentGame(games: readonly Game[]): Game | undefined {
  return games.findLast(isUnderWay) ?? [...games].sort((a, b) => b.startedAt - a.startedAt)[0];
}
