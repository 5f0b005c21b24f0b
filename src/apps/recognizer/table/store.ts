// What a duel and a party have in common: a game under way, which ends in a history.
import type { ReadableAtom } from 'nanostores';
import { wallNow } from '../../../platform/clock.ts';
import { freshSeed } from '../../../platform/seed.ts';
import { withStorageLock } from '../../../platform/storage/lock.ts';
import { askToPersist } from '../../../platform/storage/persist.ts';
import type { Saved } from '../../../platform/storage/saved.ts';
import { underWay, type UnderWay } from '../../../platform/storage/under-way.ts';
import { DEAL_VERSION } from '../rules/deal.ts';
import type { GameOrder, Played, TableGame } from '../rules/table-game.ts';
import type { Find } from '../rules/table.ts';
import { rememberNames, rememberWaits, type SetupChoices } from './choices.ts';
import type { OpenGames } from './fields.ts';

export interface TableMode {
  seating: 'duel' | 'party';
  open: OpenGames;
  choices: Saved<SetupChoices>;
  /** Oldest first. */
  $played: ReadableAtom<Played[]>;
  record(game: TableGame): void;
}

export interface TableStore extends TableMode {
  games: UnderWay<TableGame>;
  start(order: GameOrder): void;
  score(points: Find[]): void;
}

export function createTableStore(mode: TableMode): TableStore {
  const games = underWay(mode.open);
  return {
    ...mode,
    games,
    start({ names, waits, deck, target }) {
      rememberNames(names);
      if (waits.length > 0) rememberWaits(mode.choices, names, waits);
      const fresh = { seed: freshSeed(), dealVersion: DEAL_VERSION, startedAt: wallNow() };
      void games.keep({ names, waits, deck, target, ...fresh, points: [] });
    },
    score(points) {
      const before = games.$game.get();
      if (!before) return;
      const game = { ...before, points };
      void games.keep(game);
      if (mode.open.isWaiting(game)) return;
      askToPersist();
      void withStorageLock(() => mode.record(game));
    },
  };
}
