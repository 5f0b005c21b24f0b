// A game on one device, from its start into the history.
import { wallNow } from '#platform/clock.ts';
import { freshSeed } from '#platform/random.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { askToPersist } from '#platform/storage/local.ts';
import { isSameGame, underWay, type UnderWay } from '#platform/storage/under-way.ts';
import { deckForGame } from '#decks/next-game.ts';
import { DEAL_VERSION } from '../rules/deal.ts';
import { GAMES } from '../rules/games/list.ts';
import {
  isFinished,
  playedOf,
  termsOf,
  type GameOrder,
  type TableGame,
} from '../rules/table-game.ts';
import { parties, type OpenGames } from './history.ts';
import type { OnProgress } from './session.ts';

export interface TableGames {
  games: UnderWay<TableGame>;
  start(order: GameOrder): void;
  keepProgress: OnProgress;
}

export function tableGames(open: OpenGames): TableGames {
  const games = underWay(open);

  function record(game?: TableGame): void {
    if (!game || !isFinished(game)) return;
    askToPersist();
    void withStorageLock(() => parties.keep(playedOf(game)));
  }

  /** For a game whose winning point was taken back. */
  async function strikeOut(game: TableGame): Promise<void> {
    await parties.change((all) => all.filter((other) => !isSameGame(other, game)));
    // The point may have been given again in the meantime.
    record(games.$game.get());
  }

  return {
    games,
    start(order) {
      const { kind, names, waits, deck: chosen, target } = order;
      const { mostAnswers, hasMiddle } = GAMES[kind];
      const deck = deckForGame(chosen, { answers: mostAnswers(order, names.length), hasMiddle });
      const fresh = { seed: freshSeed(), dealVersion: DEAL_VERSION, startedAt: wallNow() };
      const ordered = { kind, names, waits, deck, target, ...termsOf(order) };
      void games.keep({ ...ordered, ...fresh, points: [], sitOuts: [] });
    },
    keepProgress(progress, isLeaving) {
      const before = games.$game.get();
      if (!before) return;
      const game = { ...before, ...progress };
      if (isLeaving) games.keepNow(game);
      else void games.keep(game);
      if (isFinished(before) && !isFinished(game)) void strikeOut(game);
      record(game);
    },
  };
}
