// How every game under way is kept and resumed. It is in storage, which outlasts the tab, and in
// the tab's history entry, which says whose game it is and stands in where storage fails.
// docs/architecture.md has the states as a diagram.
import { atom, computed, type ReadableAtom } from 'nanostores';
import * as z from 'zod/mini';
import { wallNow } from '../clock.ts';
import { readHistoryState, replaceHistory, urlParams } from '../page/address.ts';
import { fromStored, isRecord, rows, timestamp, toStored, type Format } from './format.ts';
import { withStorageLock } from './lock.ts';
import { peek } from './peek.ts';
import { saved, type Saved } from './saved.ts';

/** What tells one game from another. */
export interface Started {
  startedAt: number;
  seed?: number | null;
}

export const isSameGame = (a: Started, b: Started): boolean =>
  a.startedAt === b.startedAt && a.seed === b.seed;

export interface GameStorage<G, T extends object> {
  store: Saved<T>;
  gamesIn(value: T): G[];
  withGames(games: G[]): T;
  schema: z.ZodMiniType<G>;
  /** False once a game is over. It then leaves storage, and only its own tab still shows it. */
  isWaiting(game: G): boolean;
}

export interface UnderWay<G> {
  /** This tab's game. It follows another tab that plays on, and empties if that tab ends it. */
  $game: ReadableAtom<G | undefined>;
  /** The games in storage that can be resumed, oldest first. */
  waiting(): G[];
  $waiting: ReadableAtom<G[]>;
  /** Whether storage holds this tab's game. If not, only the history entry does. */
  isStored(): boolean;
  /** Takes up this tab's own game, else the one the address names, else the latest it `adopts`. */
  resume(fits?: (game: G) => boolean, adopts?: (game: G) => boolean): G | undefined;
  /** Makes a game this tab's, or notes a move in it. Resolves once storage has been written. */
  keep(game: G): Promise<void>;
  /** The same without waiting for other tabs, for a page that is being hidden or left. */
  keepNow(game: G): void;
  /** Leaves this tab's game waiting in storage, as `game` if given. History is left as it is. */
  release(game?: G): void;
  /** Ends this tab's game. */
  close(): Promise<void>;
  /** Ends games that are waiting at this moment, whichever tab has them. */
  discard(which?: (game: G) => boolean): Promise<void>;
}

/** The game that the address asks to resume, by its start. Timed runs call it `run`. */
const gameInAddress = (): string | null => urlParams().get('game') ?? urlParams().get('run');

/** Whether this page was opened to go on with a game, which may have ended since. */
export const expectsGame = (): boolean => gameInAddress() !== null || isRecord(readHistoryState());

/** Of a game that storage holds, the history entry only has to say which it is. */
function isNamedInHistory({ startedAt, seed }: Started): boolean {
  const state = readHistoryState();
  return isRecord(state) && !!state.stored && state.startedAt === startedAt && state.seed === seed;
}

export function underWay<G extends Started, T extends object>(
  storage: GameStorage<G, T>,
): UnderWay<G> {
  const { store, gamesIn, withGames, schema, isWaiting } = storage;
  const $game = atom<G | undefined>();
  /** This tab's game as storage last held it. Undefined while only the history entry does. */
  let lastStored: G | undefined;
  /** A move that waits for this tab's turn to write. */
  let unwritten: G | undefined;
  let isFollowing = false;

  const textOf = (game: G): string => JSON.stringify(z.parse(schema, game));
  const waiting = (): G[] => gamesIn(store.read()).filter(isWaiting);
  const storedCopyOf = (game: G): G | undefined =>
    gamesIn(store.read()).find((other) => isSameGame(other, game));

  /** Makes a game, or none, this tab's. `copy` is what storage holds of it. */
  function hold(game?: G, copy?: G): void {
    lastStored = copy;
    const stored = game && !!copy && isWaiting(game);
    if (!stored || !isNamedInHistory(game))
      replaceHistory(game ? toStored(store.format, { ...game, stored }) : null);
    $game.set(game);
    if (isFollowing) return;
    isFollowing = true;
    store.$value.listen(followOtherTabs);
  }

  /** If another tab has played on or ended the game, that counts, and an unwritten move does not. */
  function followOtherTabs(): void {
    const game = $game.get();
    if (!game || !lastStored) return;
    const copy = storedCopyOf(game);
    if (copy === lastStored || (copy && textOf(copy) === textOf(lastStored))) return;
    unwritten = undefined;
    hold(copy, copy);
  }

  /** Stores the unwritten move, if it still counts. Returns its game. */
  function write(): G | undefined {
    followOtherTabs();
    const game = unwritten;
    if (!game) return undefined;
    // Cleared first, so that this write is not followed as another tab's.
    unwritten = lastStored = undefined;
    const others = waiting().filter((other) => !isSameGame(other, game));
    const outcome = store.update(() => withGames([...others, game].filter(isWaiting)));
    if (outcome === 'saved' && isWaiting(game)) lastStored = game;
    return game;
  }

  function writeAndHold(): void {
    const wasStored = !!lastStored;
    const game = write();
    if (game && wasStored !== !!lastStored) hold(game, lastStored);
  }

  function move(game: G): void {
    const before = $game.get();
    unwritten = game;
    hold(game, before && isSameGame(before, game) ? lastStored : undefined);
  }

  function remove(games: readonly G[]): Promise<void> {
    const isKept = (game: G): boolean => !games.some((other) => isSameGame(other, game));
    return withStorageLock(() => {
      if (!gamesIn(store.read()).every(isKept))
        store.update(() => withGames(waiting().filter(isKept)));
    });
  }

  /** The game that this tab's history entry holds, as storage has it now if it was stored. */
  function ownGame(): G | undefined {
    const state = readHistoryState();
    if (!isRecord(state) || Number(state.version) > store.format.version) return undefined;
    const game = z.safeParse(schema, fromStored(store.format, state)).data;
    return game && state.stored ? storedCopyOf(game) : game;
  }

  return {
    $game,
    waiting,
    $waiting: computed(store.$value, (value) => gamesIn(value).filter(isWaiting)),
    isStored: () => !!lastStored,
    resume(fits = () => true, adopts = () => false) {
      const candidates = gamesIn(store.read()).filter(fits);
      const game =
        [ownGame()].find((own) => own && fits(own)) ??
        candidates.find(({ startedAt }) => String(startedAt) === gameInAddress()) ??
        candidates.filter(isWaiting).findLast(adopts);
      if (game) hold(game, candidates.includes(game) ? game : undefined);
      return game;
    },
    keep(game) {
      move(game);
      return withStorageLock(writeAndHold);
    },
    keepNow(game) {
      move(game);
      writeAndHold();
    },
    release(game) {
      unwritten = game ?? unwritten;
      write();
      lastStored = undefined;
      $game.set(undefined);
    },
    async close() {
      const game = $game.get();
      unwritten = undefined;
      hold();
      if (game) await remove([game]);
    },
    discard: (which = () => true) => remove(waiting().filter(which)),
  };
}

/** The usual storage for a game: a key of its own, holding the list `games`. */
export function gameList<G>(
  key: string,
  schema: z.ZodMiniType<G>,
  isWaiting: (game: G) => boolean,
  options: Partial<Omit<Format<{ games: G[] }>, 'key' | 'schema'>> = {},
): GameStorage<G, { games: G[] }> {
  const store = saved({ key, version: 1, schema: z.object({ games: rows(schema) }), ...options });
  return {
    store,
    gamesIn: ({ games }) => games,
    withGames: (games) => ({ games }),
    schema,
    isWaiting,
  };
}

const outline = z.object({
  startedAt: timestamp,
  endsAt: z.optional(timestamp),
  kind: z.optional(z.unknown()),
});

/** The games waiting in a `gameList`, for a page that does not load their rules. */
export const waitingIn = (key: string): z.infer<typeof outline>[] =>
  peek(key, 'games', outline).filter(({ endsAt = Infinity }) => endsAt > wallNow());
