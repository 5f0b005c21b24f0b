// The fields that stored duels, parties and tournaments have in common.
import * as z from 'zod/mini';
import { union } from '../../../lib/list.ts';
import { seed, timestamp, wholeNumber } from '../../../platform/storage/format.ts';
import { gameList, type GameStorage } from '../../../platform/storage/under-way.ts';
import { deckRecipe } from '../decks/fields.ts';
import { dealVersion, nameOr, STORED_NAMES } from '../fields.ts';
import { SEAT_COUNTS, type Played, type TableGame } from '../rules/table-game.ts';
import { TARGETS, winnerOf, type Find } from '../rules/table.ts';
import { WAITS } from '../rules/waits.ts';

const LATEST_KEPT = 200;
const MOST_SEATS = Math.max(...SEAT_COUNTS);

export const name = z.catch(nameOr(''), '');
export const target = z.literal(TARGETS);
export const wait = wholeNumber(Math.max(...WAITS));
export const waits = z.catch(z.array(z.catch(wait, 0)), () => []);

const seat = wholeNumber(MOST_SEATS - 1);

export const untimed = (taker: number): Find => ({ seat: taker, ms: 0 });

export const find = z.object({ seat, ms: z.catch(wholeNumber(), 0) });

export const gameFields = {
  names: z.array(name).check(z.minLength(2), z.maxLength(MOST_SEATS)),
  waits,
  target,
  seed: z.catch(seed, 0),
  startedAt: z.catch(timestamp, 0),
  points: z.array(find),
};

export const takersAreSeated = z.refine<Pick<Played, 'names' | 'points'>>(({ names, points }) =>
  points.every((point) => point.seat < names.length),
);

/** The first release's history entries have no deck, and their points no times. */
const tableGame: z.ZodMiniType<TableGame> = z
  .object({
    ...gameFields,
    deck: z.catch(deckRecipe, 8),
    dealVersion: z.catch(dealVersion, 1),
    points: z.array(z.union([find, z.pipe(seat, z.transform(untimed))])),
  })
  .check(takersAreSeated);

export type OpenGames = GameStorage<TableGame, { games: TableGame[] }>;

export const openGames = (key: string): OpenGames =>
  gameList(key, tableGame, (game) => winnerOf(game) === undefined, { storedNames: STORED_NAMES });

/** The latest games of both lists, oldest first. */
export function latestOf<G extends Pick<Played, 'startedAt' | 'seed'>>(mine: G[], more: G[]): G[] {
  return union(mine, more, (game) => `${game.startedAt} ${game.seed}`)
    .sort((a, b) => a.startedAt - b.startedAt)
    .slice(-LATEST_KEPT);
}
