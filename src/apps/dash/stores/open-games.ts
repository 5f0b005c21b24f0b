import * as z from 'zod/mini';
import { storedRecipe } from '#decks/fields.ts';
import { ownDeck } from '#decks/rules/recipe.ts';
import type { Mark } from '#lib/stopwatch.ts';
import { wallNow } from '#platform/clock.ts';
import { clockMark, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { gameList, underWay, type UnderWay } from '#platform/storage/under-way.ts';
import { deadlineOf, end, replay, roundsOf, type Game } from '../rules/game.ts';
import { PAIR_COUNTS } from '../rules/turns.ts';
import { names, start } from './fields.ts';

const schema = z.object({
  ...start,
  own: z.optional(
    z.object({ deck: ownDeck, screen: z.object({ width: wholeNumber(), height: wholeNumber() }) }),
  ),
  turns: z.optional(z.object({ names, pairs: z.literal(PAIR_COUNTS), first: wholeNumber() })),
  rounds: z.array(z.array(z.object({ card: wholeNumber(), at: wholeNumber() }))),
  over: z.boolean(),
  /** The latest round's clock. */
  mark: clockMark,
  /** When the round's time is up. Absent between rounds, and without a clock. */
  endsAt: z.optional(timestamp),
});

/** A game under way as it is stored: its start and its clicks. */
export type OpenGame = z.infer<typeof schema>;

export function asOpen(game: Game, mark: Mark): OpenGame {
  const { mode, seed, startedAt, own, turns, phase, round } = game;
  const rounds = roundsOf(game).map(({ clicks }) => [...clicks]);
  const endsAt =
    phase === 'playing' && !turns ? Math.round(mark.wall + deadlineOf(round) - mark.ms) : undefined;
  return { mode, seed, startedAt, own, turns, rounds, over: phase === 'over', mark, endsAt };
}

export function gameIn(open: OpenGame): Game {
  const game = replay(open, open.rounds);
  return open.over ? end(game) : game;
}

const isWaiting = ({ over, endsAt = Infinity }: OpenGame): boolean => !over && endsAt > wallNow();

export interface OpenGames extends UnderWay<OpenGame> {
  /** The games whose time ran out with no page open to end them. */
  timedOut(): OpenGame[];
}

export function createOpenGames(): OpenGames {
  const list = gameList('dash:open', schema, isWaiting, {
    version: 2,
    codecs: { deck: storedRecipe },
    // Version 1 had neither decks nor turns.
    upgrade: (fields) => fields,
  });
  return {
    ...underWay(list),
    timedOut: () => list.store.read().games.filter((game) => !isWaiting(game)),
  };
}
