// Where storage is blocked or full, a game goes from page to page in the address, and lives in
// the tab's history entry, which outlasts a reload.
import { atom } from 'nanostores';
import { open, parseJson } from '../../../platform/storage/format.ts';
import { readHistoryState, replaceHistory } from '../../../platform/page/address.ts';
import { preferred } from '../rules/game.ts';
import { savedGame } from './game.ts';

const PARAMETER = 'unsaved';

/** What a link must end with to take the game along. Empty while storage holds the game. */
export const $spareFragment = atom('');

/** Keeps a spare copy of the game if its latest change was not saved, and drops it if it was. */
export function keepSpare(isSaved: boolean): void {
  const copy = isSaved ? null : { version: savedGame.format.version, ...savedGame.read() };
  $spareFragment.set(copy ? `#${new URLSearchParams({ [PARAMETER]: JSON.stringify(copy) })}` : '');
  if (copy || readHistoryState() || location.hash)
    replaceHistory(copy, location.pathname + location.search);
}

/** Takes up a game that could not be saved, unless storage has a later one or another under way. */
export function takeUpSpare(): void {
  const carried = new URLSearchParams(location.hash.slice(1)).get(PARAMETER);
  const opened = open(savedGame.format, carried ? parseJson(carried) : readHistoryState());
  const spare = opened.state === 'read' ? opened.value.game : undefined;
  const isBetter = spare && preferred(savedGame.read().game, spare) === spare;
  keepSpare(!isBetter || savedGame.update(() => ({ game: spare })) === 'saved');
}
