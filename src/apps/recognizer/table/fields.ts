// The fields that stored duels, parties and tournaments have in common.
import * as z from 'zod/mini';
import { seed, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { SYMBOLS_A_CARD } from '#decks/rules/recipe.ts';
import { nameOr } from '../fields.ts';
import { GAMES, kindsOn } from '../rules/games/list.ts';
import { NO_SIT_OUT, SIT_OUTS_MS, TOP_STEP } from '../rules/sit-out.ts';
import type { Played } from '../rules/table-game.ts';
import { TOP_LEVEL } from '../rules/rivals.ts';
import { LARGEST_PILE } from '../rules/table.ts';
import { WAITS } from '../rules/waits.ts';

export const TABLE_KINDS = kindsOn('party');
const SEAT_COUNTS = TABLE_KINDS.flatMap((kind) => GAMES[kind].seatCounts);
const FEWEST_SEATS = Math.min(...SEAT_COUNTS);
export const MOST_SEATS = Math.max(...SEAT_COUNTS);

export const name = z.catch(nameOr(''), '');
export const target = z.literal(TABLE_KINDS.flatMap((kind) => GAMES[kind].lengths));
export const wait = wholeNumber(Math.max(...WAITS));
export const waits = z.catch(z.array(z.catch(wait, 0)), () => []);

export const shown = wholeNumber(Math.max(...SYMBOLS_A_CARD));

const bySeat = (term: z.ZodMiniType<number>): z.ZodMiniType<number[] | undefined> =>
  z.catch(z.optional(z.array(z.catch(term, 0))), undefined);

export const seatTerms = {
  shown: bySeat(shown),
  levels: bySeat(wholeNumber(TOP_LEVEL)),
  piles: bySeat(wholeNumber(LARGEST_PILE)),
};

const seat = wholeNumber(MOST_SEATS - 1);

export const find = z.object({ seat, ms: z.catch(wholeNumber(), 0) });

const sitOut = z.object({
  step: z.catch(wholeNumber(TOP_STEP), 0),
  until: z.catch(z.nullable(z.int().check(z.maximum(2 * Math.max(...SIT_OUTS_MS)))), null),
  hasMissed: z.catch(z.boolean(), false),
  wrongPresses: z.catch(wholeNumber(), 0),
});

export const sitOuts = z.catch(z.array(z.catch(sitOut, NO_SIT_OUT)), () => []);

/** Far more than a game can use. Each has to be dealt again when it goes on. */
const MOST_DEALS = 2000;

export const clock = z.optional(
  z.object({ leftMs: wholeNumber(), deals: wholeNumber(MOST_DEALS) }),
);

export const wrongPresses = z.catch(z.optional(z.array(wholeNumber())), undefined);

export const gameFields = {
  names: z.array(name).check(z.minLength(FEWEST_SEATS), z.maxLength(MOST_SEATS)),
  waits,
  ...seatTerms,
  target,
  seed: z.catch(seed, 0),
  startedAt: z.catch(timestamp, 0),
  points: z.array(find),
  isTimeUp: z.optional(z.boolean()),
};

export const takersAreSeated = z.refine<Pick<Played, 'names' | 'points'>>(({ names, points }) =>
  points.every((point) => point.seat < names.length),
);

/** What the copies of one game or tournament have in common. */
export const identityOf = ({ startedAt, seed }: Pick<Played, 'startedAt' | 'seed'>): string =>
  `${startedAt} ${seed}`;
