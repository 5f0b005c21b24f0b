// The two places that hold games: the pad and the history. A game may be in both.
import { computed } from 'nanostores';
import * as z from 'zod/mini';
import { isRecord, rows } from '#platform/storage/format.ts';
import { history, type History } from '#platform/storage/history.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { askToPersist } from '#platform/storage/local.ts';
import { saved, type Saved } from '#platform/storage/saved.ts';
import {
  awaitsChoice,
  withoutLocalState,
  mergeWithHistory,
  currentGame,
  mergeCopies,
  mergeGames,
  relationOf,
} from '../rules/copies.ts';
import { isOver, isUnderWay, type Game } from '../rules/game.ts';
import { isCounted, latestFirst } from '../rules/history.ts';
import { historyRow, forMenu, game } from './fields.ts';
import { upgradeGame } from './version-1.ts';

interface Games {
  games: Game[];
}

const hasCopy = (games: readonly Game[], { id }: Game): boolean =>
  games.some((game) => game.id === id);

/** The finished games, with any that was reopened or handed over since. */
export const savedHistory: History<Game> = history({
  key: 'pad:history',
  version: 3,
  list: 'games',
  row: historyRow,
  identify: ({ id }) => id,
  timeOf: ({ startedAt }) => startedAt,
  merge: mergeGames,
  alwaysRecent(games) {
    const onPad = savedGames.read().games;
    return games.filter((game) => awaitsChoice(game) || hasCopy(onPad, game));
  },
});

export const gamesIn = ({ games }: Games): Game[] =>
  games.map((copy) => mergeWithHistory(copy, savedHistory.recent()));

export const withGames = (games: Game[]): Games => ({ games: games.map(forMenu) });

/** An imported game, merged with the history's copy. In a conflict the history's copy counts. */
function importedCopy(copy: Game): Game {
  const filed = savedHistory.recent().find(({ id }) => id === copy.id);
  if (!filed) return copy;
  const isLater = copy.changedAt >= filed.changedAt && relationOf(copy, filed) !== 'conflict';
  return isLater ? mergeWithHistory(copy, [filed]) : mergeCopies(filed, copy);
}

/** This device's games come last, so that the pad still opens at the one being played here. */
function merge(mine: Games, theirs: Games): Games {
  const own = gamesIn(mine);
  const known = theirs.games.filter((game) => hasCopy(own, game));
  const others = theirs.games.filter((game) => !hasCopy(own, game)).map(importedCopy);
  return withGames([...mergeGames([], others), ...mergeGames(own, known)]);
}

/**
 * The games on the pad, the one last played last. Mostly there is one. A backup may bring another
 * under way, and a finished one stays until a new game starts and the history has it.
 */
export const savedGames: Saved<Games> = saved<Games>({
  key: 'pad:game',
  version: 3,
  schema: z.object({ games: rows(game) }),
  upgrade: (fields, from) =>
    from > 1 ? fields : { games: fields.game === undefined ? [] : [upgradeGame(fields.game)] },
  merge,
  // A finished game is counted in the history.
  results: (value) => gamesIn(value).filter(isUnderWay),
  identify: (copy) => (isRecord(copy) ? Number(copy.id) : 0),
});

export const readGames = (): Game[] => gamesIn(savedGames.read());

export const readUnderWay = (): Game[] => readGames().filter(isUnderWay);

/** The history's rows, updated from the pad's copies, plus the pad's finished games. */
function withPad(filed: readonly Game[], onPad = savedGames.read().games): Game[] {
  const due = onPad
    .map((game) => withoutLocalState(mergeWithHistory(game, filed)))
    .filter((game) => isCounted(game) || hasCopy(filed, game));
  return [...filed.filter((game) => !hasCopy(due, game)), ...due].sort(latestFirst);
}

/** The latest part of the history, latest first. */
export const readRecent = (): Game[] => withPad(savedHistory.recent());

/** This device's copy of a game, wherever it is kept. */
export async function findGame(id: number): Promise<Game | undefined> {
  const isAsked = (game: Game): boolean => game.id === id;
  const filed = savedHistory.recent().some(isAsked) ? [] : await savedHistory.all();
  const onPad = readGames().find(isAsked);
  return onPad
    ? mergeWithHistory(onPad, filed)
    : [...savedHistory.recent(), ...filed].find(isAsked);
}

/** The games with copies that the player has yet to choose between. */
function readUndecided(): Game[] {
  const onPad = readGames();
  const filed = savedHistory.recent().filter((game) => !hasCopy(onPad, game));
  return [...onPad, ...filed].filter(awaitsChoice);
}

export const countGamesAwaitingChoice = (): number => readUndecided().length;

const latest = [savedGames.$value, savedHistory.$recent];
export const $games = computed(latest, readGames);
export const $recent = computed(latest, readRecent);
export const $undecided = computed(latest, readUndecided);
/** The whole history, latest first. Undefined until it is read. */
export const $history = computed(
  [savedHistory.$all, savedGames.$value],
  (filed) => filed && withPad(filed),
);

export function removeFromPad(which: (game: Game) => boolean): void {
  const games = readGames();
  if (games.some(which)) savedGames.update(() => withGames(games.filter((game) => !which(game))));
}

let lastJob: Promise<unknown> = Promise.resolve();

/** Runs changes to the history in order, so that a slow save cannot undo a later deletion. */
async function enqueue(job: () => Promise<unknown>): Promise<void> {
  lastJob = lastJob.then(job, job);
  await lastJob;
}

/** Whether the history has a copy of a game on the pad, should have one, or may have an old one. */
function concernsHistory(game: Game): boolean {
  return isCounted(game) || savedHistory.recent().some((row) => row.startedAt >= game.startedAt);
}

/** Saves finished games to the history, then removes from the pad those no longer in use. */
export function saveFinished(): Promise<void> {
  return enqueue(async () => {
    const onPad = readGames();
    if (!onPad.some(concernsHistory)) return;
    const outcome = await savedHistory.change((filed) => withPad(filed, onPad));
    askToPersist();
    if (outcome !== 'saved') return;
    await withStorageLock(() => {
      const games = readGames();
      const isInUse = ({ id, correction, draft }: Game): boolean =>
        Boolean(correction ?? draft) || id === currentGame(games)?.id || id === games.at(-1)?.id;
      const isFiled = ({ id, changedAt }: Game): boolean =>
        onPad.some((game) => game.id === id && game.changedAt === changedAt);
      removeFromPad((game) => isOver(game) && isFiled(game) && !isInUse(game));
    });
  });
}

/** An imported game may be an old copy of one that is only in the archive. This merges them. */
export async function mergeWithArchive(): Promise<void> {
  const unmet = readUnderWay().filter((game) => !hasCopy(savedHistory.recent(), game));
  if (!unmet.some(concernsHistory)) return;
  const filed = await savedHistory.all();
  if (unmet.some((game) => hasCopy(filed, game))) await saveFinished();
}

/** Moves games from the pad to the history without ending them, so they give nobody a win. */
export function setAside(games: readonly Game[]): Promise<void> {
  return enqueue(async () => {
    if (games.length === 0) return;
    const outcome = await savedHistory.change((filed) =>
      mergeGames(games.map(withoutLocalState), filed).sort(latestFirst),
    );
    if (outcome === 'saved') removeFromPad((game) => hasCopy(games, game));
  });
}

/** Every game on this device, whether it is on the pad or in the history. */
export async function readEveryGame(): Promise<Game[]> {
  const [filed, onPad] = [withPad(await savedHistory.all()), readGames()];
  return [...filed, ...onPad.filter((game) => !hasCopy(filed, game))];
}

/** Adds finished games from another phone to the history, each merged with its copy here. */
export function addToHistory(games: readonly Game[]): Promise<void> {
  return enqueue(() => savedHistory.change((filed) => mergeGames(withPad(filed), games)));
}

export function deleteEverywhere(id: number): Promise<void> {
  removeFromPad((game) => game.id === id);
  return enqueue(() => savedHistory.change((games) => games.filter((game) => game.id !== id)));
}
