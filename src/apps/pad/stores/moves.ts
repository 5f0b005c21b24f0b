import { spotKey, type Game } from '../rules/game.ts';
import { adjust } from '../rules/moves.ts';
import { changeGame, savedGame, startGame } from './game.ts';
import { keepSpare } from './spare.ts';

/** Whether the screen still shows the stored spot. If another tab has moved on, it catches up. */
function isCurrent(seen: Game): boolean {
  const { game } = savedGame.read();
  if (game && spotKey(game) === spotKey(seen)) return true;
  savedGame.update((value) => value);
  return false;
}

/** Makes a move at the spot that the player saw, and at no other. */
export function makeMove(seen: Game, move: (game: Game) => Game | undefined): void {
  if (isCurrent(seen)) keepSpare(changeGame(move));
}

/** A press on a seat's minus or plus. */
export function adjustSeat(seen: Game, seat: number, by: number): void {
  makeMove(seen, (game) => adjust(game, seat, by));
}

export function rematch(seen: Game): void {
  if (isCurrent(seen)) keepSpare(startGame(seen));
}
