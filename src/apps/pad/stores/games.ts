import { computed } from 'nanostores';
import * as z from 'zod/mini';
import { rows } from '../../../platform/storage/format.ts';
import { withStorageLock } from '../../../platform/storage/lock.ts';
import { askToPersist } from '../../../platform/storage/persist.ts';
import { saved } from '../../../platform/storage/saved.ts';
import { bestCopies, caughtUp, currentGame } from '../rules/copies.ts';
import { isOver, isUnderWay, type Game } from '../rules/game.ts';
import { isKept, withFinished } from '../rules/history.ts';
import type { Sheet } from '../rules/table.ts';
import { forMenu, game } from './fields.ts';
import { identify, savedHistory } from './history.ts';
import { upgradeGame } from './version-1.ts';

interface Games {
  games: Game[];
}

export const gamesIn = ({ games }: Games): Game[] =>
  games.map((copy) => caughtUp(copy, savedHistory.read().games));

export const withGames = (games: Game[]): Games => ({ games: games.map(forMenu) });

/** This device's games come last, so that the pad still opens at the one being played here. */
function merge(mine: Games, theirs: Games): Games {
  const history = savedHistory.read().games;
  const wanted = gamesIn(theirs).filter((game) => isUnderWay(game) || isKept(game, history));
  return withGames(bestCopies([...wanted, ...gamesIn(mine)]));
}

/**
 * The games on the pad, the one last played last. Mostly there is one. A backup may bring another
 * under way, and a finished one stays until a new game starts and the history has it.
 */
export const savedGames = saved<Games>({
  key: 'pad:game',
  version: 2,
  schema: z.object({ games: rows(game) }),
  upgrade: ({ game }) => ({ games: game === undefined ? [] : [upgradeGame(game)] }),
  merge,
  // A finished game is counted in the history.
  results: (value) => gamesIn(value).filter(isUnderWay),
  identify,
});

export const readGames = (): Game[] => gamesIn(savedGames.read());

export const readUnderWay = (): Game[] => readGames().filter(isUnderWay);

const finishedOnPad = (): Game[] =>
  readGames().filter((game) => isOver(game) && game.rounds.length > 0);

/** The history, with any finished game that storage had no room to add to it. */
export const readFinished = (): Sheet[] => withFinished(savedHistory.read().games, finishedOnPad());

const both = [savedGames.$value, savedHistory.$value];
export const $games = computed(both, readGames);
export const $finished = computed(both, readFinished);

function removeFromPad(which: (game: Game) => boolean): void {
  const games = readGames();
  if (games.some(which)) savedGames.update(() => withGames(games.filter((game) => !which(game))));
}

/** Copies the finished games to the history. Once it has them, they make way for a later game. */
export function fileFinished(): Promise<void> {
  return withStorageLock(() => {
    if (finishedOnPad().length === 0) return;
    const outcome = savedHistory.update(() => ({ games: readFinished() }));
    askToPersist();
    if (outcome !== 'saved') return;
    const games = readGames();
    const isInUse = ({ id, correction, draft }: Game): boolean =>
      Boolean(correction ?? draft) || id === currentGame(games)?.id || id === games.at(-1)?.id;
    removeFromPad((game) => isOver(game) && !isInUse(game));
  });
}

export function deleteFinished(id: number): Promise<void> {
  return withStorageLock(() => {
    removeFromPad((game) => game.id === id && isOver(game));
    savedHistory.update(({ games }) => ({ games: games.filter((game) => game.id !== id) }));
  });
}
