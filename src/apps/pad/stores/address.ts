// What the address of the game's page asks for: a stored game, or one handed over in a link.
import { readHistoryState, replaceHistory, urlParams } from '../../../platform/page/address.ts';
import { compareCopies, currentGame } from '../rules/copies.ts';
import { openDraft } from '../rules/draft.ts';
import { finishedGame, isUnderWay, type Game } from '../rules/game.ts';
import type { Sheet } from '../rules/table.ts';
import { readFinished, readGames, readUnderWay, savedGames } from './games.ts';
import { gameInFragment, type LinkFault } from './link.ts';
import { $game, releaseGame, makeMove, tab, takeOver } from './session.ts';
import { resumeOwn } from './unsaved.ts';

const SHEET = 'sheet';
const TABLE = 'table';

export const asksForSheet = (): boolean => urlParams().has(SHEET);

/** The address keeps only whether the score sheet is open. The history entry names the game. */
const addressWith = (sheet: boolean): string => location.pathname + (sheet ? `?${SHEET}` : '');

export function noteSheet(isOpen: boolean): void {
  replaceHistory(readHistoryState(), addressWith(isOpen));
}

/** Shows a game from the pad or the history. Says whether there is one of that id. */
function show(id: number | undefined): boolean {
  if (id === undefined) return false;
  if ($game.get()?.id === id) return true;
  const isAsked = (game: { id: number }): boolean => game.id === id;
  const filed = readFinished().find(isAsked);
  if (readGames().some(isAsked)) {
    releaseGame();
    tab.resume(isAsked, isAsked);
  } else if (filed) {
    void takeOver(finishedGame(filed));
  }
  return $game.get()?.id === id;
}

const showCurrent = (): void => void ($game.get() ?? show(currentGame(readGames())?.id));

/**
 * Opens the game that the address names, or this tab's own, or the current one; and the next
 * whenever another tab replaces it. Returns the way to stop.
 */
export function followGames(): () => void {
  resumeOwn();
  const asked = urlParams().get('id');
  if (!asked || !show(Number(asked))) showCurrent();
  if (urlParams().has(TABLE)) makeMove(openDraft);
  replaceHistory(readHistoryState(), addressWith(asksForSheet()) + location.hash);
  // After the tab has heard of the same change, and has let go of a game that is gone.
  return savedGames.$value.listen(() => queueMicrotask(showCurrent));
}

/** A game from a link, and what it would take the place of. */
export interface Offer {
  game: Game;
  /** This device's older copy of the same game. */
  copy?: Game | Sheet;
  /** The other games under way, which it would end. */
  ends: Game[];
}

/**
 * Takes a handed-over game out of the address. `behind` means that this device has a better copy,
 * which is shown instead.
 */
export function receiveLink(): Offer | LinkFault | 'behind' | undefined {
  const game = gameInFragment(location.hash);
  if (!game) return undefined;
  noteSheet(asksForSheet());
  if (typeof game === 'string') return game;

  const copy = [...readGames(), ...readFinished()].find(({ id }) => id === game.id);
  const lead = copy ? compareCopies(copy, game) : -1;
  if (lead >= 0) {
    show(game.id);
    return lead > 0 ? 'behind' : undefined;
  }
  const ends = isUnderWay(game) ? readUnderWay().filter(({ id }) => id !== game.id) : [];
  return { game, copy, ends };
}
