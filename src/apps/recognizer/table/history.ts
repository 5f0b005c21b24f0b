// The one history of games on one device, and how those under way are stored.
import * as z from 'zod/mini';
import { rows, wholeNumber } from '#platform/storage/format.ts';
import { history } from '#platform/storage/history.ts';
import { saved } from '#platform/storage/saved.ts';
import { gameList, type GameStorage } from '#platform/storage/under-way.ts';
import { storedRecipe } from '#decks/fields.ts';
import { builtIn, deckName, deckRecipe, symbolsACard } from '#decks/rules/recipe.ts';
import { dealVersion, STORED_NAMES } from '../fields.ts';
import type { GameKind } from '../rules/games/list.ts';
import { isFinished, teamBests, type Played, type TableGame } from '../rules/table-game.ts';
import { RECENT_SHOWN } from './choices.ts';
import {
  clock,
  gameFields,
  identityOf,
  name,
  sitOuts,
  TABLE_KINDS,
  takersAreSeated,
  wrongPresses,
} from './fields.ts';

const kindOr = (fallback: GameKind): z.ZodMiniType<GameKind> =>
  z.catch(z.literal(TABLE_KINDS), fallback);

const played: z.ZodMiniType<Played> = z
  .object({
    kind: kindOr('collect'),
    ...gameFields,
    symbolsACard: z.catch(z.optional(symbolsACard), undefined),
    dealVersion: z.catch(z.optional(dealVersion), undefined),
    deckName: z.catch(z.optional(deckName), undefined),
    deckId: z.catch(z.optional(z.string()), undefined),
    wrongPresses,
  })
  .check(takersAreSeated);

const formerDuel = z.object({
  names: z.catch(z.array(name).check(z.length(2)), () => ['', '']),
  target: gameFields.target,
  seed: gameFields.seed,
  dealVersion: z.catch(dealVersion, 1),
  startedAt: gameFields.startedAt,
  /** The seat that took each point. */
  points: z.array(wholeNumber(1)),
});

const formerSchema = z.object({ duels: rows(formerDuel) });

/** Where duels were stored before they joined the parties. */
export const formerDuels = saved({
  key: 'duels',
  version: 1,
  storedNames: STORED_NAMES,
  schema: formerSchema,
});

/** Every finished game, oldest first. Version 1 had no `kind`: its games are all Collect. */
export const parties = history<Played>({
  key: 'parties',
  version: 2,
  storedNames: STORED_NAMES,
  list: 'parties',
  row: played,
  identify: (game) => `${game.kind} ${identityOf(game)}`,
  timeOf: ({ startedAt }) => startedAt,
  alwaysRecent: (games) => [
    ...TABLE_KINDS.flatMap((kind) =>
      games.filter((game) => game.kind === kind).slice(-RECENT_SHOWN),
    ),
    ...teamBests(games),
  ],
  formerKeys: [
    {
      store: formerDuels,
      rowsOf: (value) =>
        z.parse(formerSchema, value).duels.map((duel) => ({
          ...duel,
          kind: 'duel',
          waits: [],
          points: duel.points.map((seat) => ({ seat, ms: 0 })),
        })),
    },
  ],
});

export type OpenGames = GameStorage<TableGame, { games: TableGame[] }>;

/** Version 1 had no `sitOuts`, and no `kind`: its key said which game it held. */
export function openGames(key: string, kind: GameKind = 'collect'): OpenGames {
  const game = z
    .object({
      kind: kindOr(kind),
      ...gameFields,
      deck: z.catch(deckRecipe, builtIn(8)),
      dealVersion: z.catch(dealVersion, 1),
      sitOuts,
      clock,
      passes: z.catch(z.optional(z.array(wholeNumber())), undefined),
      lookedMs: z.catch(z.optional(wholeNumber()), undefined),
    })
    .check(takersAreSeated);
  const isWaiting = (one: TableGame): boolean => !isFinished(one);
  return gameList(key, game, isWaiting, {
    version: 2,
    codecs: { deck: storedRecipe },
    storedNames: STORED_NAMES,
  });
}
