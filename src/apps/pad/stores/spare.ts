// Where storage is blocked or full, a game reaches its page in the address, and then lives in
// the tab's history entry, which outlasts a reload.
import { open, parseJson } from '../../../platform/format.ts';
import { keepInTab, recallInTab } from '../../../platform/page.ts';
import { preferred } from '../rules/game.ts';
import { savedGame } from './game.ts';

const PARAMETER = 'unsaved';

const copyOfGame = (): object => ({ version: savedGame.format.version, ...savedGame.read() });

/** The fragment that carries this page's game to the game's page. */
export function spareFragment(): string {
  return `#${new URLSearchParams({ [PARAMETER]: JSON.stringify(copyOfGame()) })}`;
}

export function keepSpare(isSaved: boolean): void {
  if (!isSaved || recallInTab()) {
    keepInTab(isSaved ? null : copyOfGame(), location.pathname + location.search);
  }
}

/** Takes up a game that could not be saved, unless storage holds a later one or another under way. */
export function takeUpSpare(): void {
  const carried = new URLSearchParams(location.hash.slice(1)).get(PARAMETER);
  const opened = open(savedGame.format, carried ? parseJson(carried) : recallInTab());
  if (opened.state !== 'read') return;
  const spare = opened.value.game;
  if (!spare || preferred(savedGame.read().game, spare) !== spare) return;
  const outcome = savedGame.update(() => ({ game: spare }));
  keepInTab(outcome === 'saved' ? null : copyOfGame(), location.pathname + location.search);
}
