import * as z from 'zod/mini';
import type { Mark } from '../../../lib/stopwatch.ts';
import { clockMark, wholeNumber } from '../../../platform/storage/format.ts';
import { readHistoryState, replaceHistory } from '../../../platform/page/address.ts';
import { end, replay, roundsOf, type Game } from '../rules/game.ts';
import { start } from './fields.ts';

// The game in progress lives in the tab's history entry, not in storage: each tab has a game of
// its own, and a reload resumes it even where storage is blocked or full.

const VERSION = 1;

const schema = z.object({
  version: z.literal(VERSION),
  ...start,
  rounds: z.array(z.array(z.object({ card: wholeNumber(), at: wholeNumber() }))),
  over: z.boolean(),
  /** The latest round's clock. */
  mark: clockMark,
});

export function keepGame(game: Game, mark: Mark): void {
  const { mode, seed, startedAt } = game;
  const rounds = roundsOf(game).map((round) => round.clicks);
  replaceHistory({
    version: VERSION,
    mode,
    seed,
    startedAt,
    rounds,
    over: game.phase === 'over',
    mark,
  });
}

export function forgetGame(): void {
  replaceHistory(null);
}

export function recallGame(): { game: Game; mark: Mark } | undefined {
  const { data } = z.safeParse(schema, readHistoryState());
  if (!data) return undefined;
  const game = replay(data, data.rounds);
  return { game: data.over ? end(game) : game, mark: data.mark };
}
