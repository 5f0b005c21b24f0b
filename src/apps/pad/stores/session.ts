// This tab's game: changing it, ending it, and starting the next.
import { wallNow } from '../../../platform/clock.ts';
import { replaceHistory } from '../../../platform/page/address.ts';
import { freshSeed } from '../../../platform/seed.ts';
import { underWay } from '../../../platform/storage/under-way.ts';
import { caughtUp } from '../rules/copies.ts';
import { isOver, isUnderWay, newGame, type Draft, type Game } from '../rules/game.ts';
import { endEarly, endInFull, setGuess, setTricks } from '../rules/moves.ts';
import type { Start } from '../rules/table.ts';
import { game as schema } from './fields.ts';
import { deleteFinished, fileFinished, gamesIn, readGames } from './games.ts';
import { savedGames, withGames } from './games.ts';
import { savedHistory } from './history.ts';

export const tab = underWay({
  store: savedGames,
  gamesIn,
  withGames,
  schema,
  // A finished game stays too: its last step can be taken back, and the history may have no room.
  isWaiting: () => true,
});

export const { $game } = tab;

/** Leaves this tab with no game, even after a reload. */
export function releaseGame(): void {
  tab.release();
  replaceHistory(null);
}

/** Later than the last change even on a clock set back, so that copies can be compared. */
const stamped = (game: Game): Game => ({
  ...game,
  changedAt: Math.max(wallNow(), game.changedAt + 1),
});

const withoutEdits = (game: Game): string =>
  JSON.stringify({ ...game, correction: undefined, draft: undefined });

const changed = (game: Game): Game => caughtUp(stamped(game), savedHistory.read().games);

export function makeMove(move: (game: Game) => Game): void {
  const before = $game.get();
  const after = before && move(before);
  if (!before || !after || after === before) return;
  // Edits that are not saved must not make this copy pass for the later one.
  const isChanged = withoutEdits(after) !== withoutEdits(before);
  tab.keepNow(isChanged ? changed(after) : after);
  if (isChanged && isOver(after)) void fileFinished();
}

export const enterGuess = (player: number, guess: number): void =>
  makeMove((game) => setGuess(game, player, guess));

export const enterTricks = (player: number, tricks: number): void =>
  makeMove((game) => setTricks(game, player, tricks));

export function editDraft(edit: (draft: Draft, game: Game) => Draft): void {
  makeMove((game) => (game.draft ? { ...game, draft: edit(game.draft, game) } : game));
}

/** How many rounds would decide a game that ended now. */
export const roundsIfEnded = (game: Game): number => changed(endEarly(game)).rounds.length;

/** Ends this tab's game. One with no closed round leaves nothing to keep. */
export async function endGame(): Promise<void> {
  const game = $game.get();
  if (game && roundsIfEnded(game) === 0) await tab.close();
  else makeMove(endEarly);
}

/** Ends every game under way but `spared`. Their closed rounds go to the history. */
export function endGamesUnderWay(spared?: number): Promise<void> {
  const ends = (game: Game): boolean => isUnderWay(game) && game.id !== spared;
  const games = readGames();
  if (games.some(ends)) {
    const ended = games.map((game) => (ends(game) ? stamped(endInFull(game)) : game));
    const kept = ended.filter((game) => isUnderWay(game) || game.rounds.length > 0);
    savedGames.update(() => withGames(kept));
  }
  return fileFinished();
}

/** Makes a game this tab's. If it is under way, it takes the place of any other that is. */
export function takeOver(game: Game): Promise<void> {
  tab.keepNow(game);
  return isUnderWay(game) ? endGamesUnderWay(game.id) : fileFinished();
}

export function startGame(start: Start): Promise<void> {
  const now = Math.max(wallNow(), ...readGames().map(({ changedAt }) => changedAt + 1));
  return takeOver(newGame(start, freshSeed(), now));
}

export function deleteGame(id: number): Promise<void> {
  const own = $game.get();
  if (own?.id === id && isOver(own)) releaseGame();
  return deleteFinished(id);
}
