// What the address of the game's page asks for: a stored game, or one handed over in a link.
import { layerEntry, readHistoryState, replaceHistory, urlParams } from '#platform/page/address.ts';
import { currentGame, mergeCopies, relationOf } from '../rules/copies.ts';
import { openDraft } from '../rules/draft.ts';
import { isUnderWay, type Game } from '../rules/game.ts';
import { saveFinished, findGame, mergeWithArchive, readGames, readUnderWay } from './games.ts';
import { savedGames } from './games.ts';
import { gameInFragment } from './link.ts';
import { $game, makeMove, releaseGame, tab, takeOver } from './session.ts';
import { resumeOwn } from './unsaved.ts';

/** Shows a game from the pad. Says whether there is one of that id. */
function showFromPad(id: number | undefined): boolean {
  const isAsked = (game: Game): boolean => game.id === id;
  if ($game.get()?.id !== id && readGames().some(isAsked)) {
    releaseGame();
    tab.resume(isAsked, isAsked);
  }
  return id !== undefined && $game.get()?.id === id;
}

/** Shows a game from the pad or the history. */
async function show(id: number): Promise<void> {
  const filed = !showFromPad(id) && (await findGame(id));
  if (filed) tab.keepNow(filed);
}

const showCurrent = (): void => void ($game.get() ?? showFromPad(currentGame(readGames())?.id));

/** Shows the next game whenever another tab removes this one. Returns the way to stop. */
export const followGames = (): (() => void) =>
  // Waits until `tab` has handled the same change and released a deleted game.
  savedGames.$value.listen(() => queueMicrotask(showCurrent));

/** Opens the game that the address names, or this tab's own, or the current one. */
export async function openAddress(): Promise<{ showsSheet: boolean }> {
  const [params, isNewEntry] = [urlParams(), readHistoryState() === null];
  const showsSheet = params.has('sheet') || layerEntry()?.name === 'sheet';
  resumeOwn();
  const asked = params.get('id');
  if (asked) await show(Number(asked));
  showCurrent();
  if (params.has('table')) makeMove(openDraft);
  // From now on the history entry holds the game, and each layer adds an entry of its own.
  if (isNewEntry || asked || showsSheet)
    replaceHistory(readHistoryState(), location.pathname + location.hash);
  void mergeWithArchive();
  return { showsSheet };
}

/** A game from a link, and what it would take the place of. */
export interface Offer {
  game: Game;
  /** This device's earlier copy of the same game. */
  copy?: Game;
  /** The other games under way, which it would end. */
  ends: Game[];
}

/**
 * Reads the game in the address, and removes it from there. A new or later copy is offered.
 * Otherwise this device's copy is shown: `behind` means that the link's is older, and a
 * conflicting one is added to `rivals`.
 */
export async function receiveLink(): Promise<Offer | 'damaged' | 'newer' | 'behind' | undefined> {
  const game = gameInFragment(location.hash);
  if (game === 'missing') return undefined;
  replaceHistory(readHistoryState(), location.pathname + location.search);
  if (typeof game === 'string') return game;

  const own = $game.get();
  const copy = own?.id === game.id && !tab.isStored() ? own : await findGame(game.id);
  const relation = copy && relationOf(copy, game);
  const isLater = relation === 'same' && game.changedAt > (copy?.changedAt ?? 0);
  if (!copy || relation === 'behind' || isLater) {
    const ends = isUnderWay(game) ? readUnderWay().filter(({ id }) => id !== game.id) : [];
    return { game, copy, ends };
  }
  tab.keepNow(mergeCopies(copy, game));
  await saveFinished();
  return relation === 'ahead' ? 'behind' : undefined;
}

export function accept({ game, copy: offered }: Offer): Promise<void> {
  // Another tab may have played on while the question was open.
  const copy = readGames().find(({ id }) => id === game.id) ?? offered;
  if (!copy) return takeOver(game);
  return takeOver(
    mergeCopies({ ...game, changedAt: Math.max(game.changedAt, copy.changedAt) }, copy),
  );
}
