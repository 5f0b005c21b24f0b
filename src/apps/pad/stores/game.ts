import * as z from 'zod/mini';
import { wallNow } from '../../../platform/clock.ts';
import { askToPersist } from '../../../platform/storage/persist.ts';
import { saved } from '../../../platform/storage/saved.ts';
import { freshSeed } from '../../../platform/seed.ts';
import { endEarly, isOver, newGame, preferred, sheetOf, underWay } from '../rules/game.ts';
import type { Game, Sheet } from '../rules/game.ts';
import { withGame, without } from '../rules/history.ts';
import { savedHistory } from './history.ts';
import { game } from './fields.ts';

const isFiled = (id: number): boolean => savedHistory.read().games.some((game) => game.id === id);

/** A backup's game takes the place of a finished one, unless it has since been finished here. */
function adopted(finished: Game | undefined, theirs: Game | undefined): Game | undefined {
  if (!theirs || isOver(theirs) || theirs.id === finished?.id) return preferred(finished, theirs);
  return isFiled(theirs.id) ? finished : theirs;
}

/** The game under way, or else the one last finished, which can still be corrected. */
export const savedGame = saved<{ game?: Game }>({
  key: 'pad:game',
  version: 1,
  schema: z.object({ game: z.catch(z.optional(game), undefined) }),
  merge: (mine, theirs) => ({ game: underWay(mine.game) ?? adopted(mine.game, theirs.game) }),
  // A finished game is counted in the history.
  results: (value) => (underWay(value.game) ? [value.game] : []),
});

function file(finished: Game): void {
  savedHistory.update(({ games }) => ({ games: withGame(games, sheetOf(finished)) }));
  askToPersist();
}

function unfile(id: number): void {
  savedHistory.update(({ games }) => ({ games: without(games, id) }));
}

/** Changes the game as it is stored now, and keeps the history in step. Says if it was saved. */
export function changeGame(change: (game: Game) => Game | undefined): boolean {
  const before = savedGame.read().game;
  const changed = before && change(before);
  // Each change is later than the last, even on a clock set back, so that copies can be compared.
  const after = changed && { ...changed, changedAt: Math.max(wallNow(), before.changedAt + 1) };
  const outcome = savedGame.update(() => ({ game: after }));
  if (after && isOver(after)) file(after);
  else if (before && isOver(before)) unfile(before.id);
  return outcome === 'saved';
}

/** Ends the game under way, if there is one. Its closed rounds go to the history. */
export function endGame(): void {
  if (underWay(savedGame.read().game)) changeGame(endEarly);
}

/** Starts a game in place of the stored one. Says if it was saved. */
export function startGame(table: Pick<Sheet, 'players' | 'rules'>): boolean {
  endGame();
  const last = savedGame.read().game;
  // Storage may have been full when that game ended.
  if (last && !isFiled(last.id)) file(last);
  const now = Math.max(wallNow(), (last?.changedAt ?? 0) + 1);
  return savedGame.update(() => ({ game: newGame(table, freshSeed(), now) })) === 'saved';
}

export function forgetGame(id: number): void {
  unfile(id);
  const last = savedGame.read().game;
  if (last?.id === id && isOver(last)) savedGame.update(() => ({}));
}
