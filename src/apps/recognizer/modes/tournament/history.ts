import * as z from 'zod/mini';
import { uniqueBy } from '#lib/list.ts';
import { seed, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { history } from '#platform/storage/history.ts';
import { gameList, isSameGame } from '#platform/storage/under-way.ts';
import { storedRecipe } from '#decks/fields.ts';
import { builtIn, deckRecipe } from '#decks/rules/recipe.ts';
import { dealVersion, STORED_NAMES } from '#recognizer/fields.ts';
import { TARGETS } from '#recognizer/rules/table.ts';
import { FEWEST_PLAYERS, FORMATS, isOver, MOST_PLAYERS } from '#recognizer/rules/tournament.ts';
import { setupChoices } from '#recognizer/table/choices.ts';
import {
  find,
  identityOf,
  name,
  seatTerms,
  sitOuts,
  target,
  waits,
  wrongPresses,
} from '#recognizer/table/fields.ts';

const score = wholeNumber(Math.max(...TARGETS));

const result = z.object({
  scores: z.tuple([score, score]).check(z.refine(([one, other]) => one !== other)),
  forfeit: z.catch(z.optional(z.boolean()), undefined),
  wrongPresses,
});

const finished = z.object({
  format: z.literal(FORMATS),
  names: z.array(name).check(z.minLength(FEWEST_PLAYERS), z.maxLength(MOST_PLAYERS.knockout)),
  seed,
  startedAt: timestamp,
  results: z.array(result),
});

export type FinishedTournament = z.infer<typeof finished>;

/** Finished tournaments, oldest first. Version 1 had no `wrongPresses`. */
export const tournaments = history<FinishedTournament>({
  key: 'tournaments',
  version: 2,
  list: 'tournaments',
  row: finished,
  identify: identityOf,
  timeOf: ({ startedAt }) => startedAt,
});

const tie = z.object({
  seed,
  dealVersion,
  startedAt: timestamp,
  points: z.array(z.extend(find, { seat: wholeNumber(1) })),
  sitOuts,
});

const open = z.extend(finished, {
  waits,
  shown: z.optional(seatTerms.shown),
  deck: z.catch(deckRecipe, builtIn(8)),
  target: z.catch(target, TARGETS[0]),
  /** The tie on the table, from Play until Continue. */
  tie: z.catch(z.optional(tie), undefined),
});

export type OpenTournament = z.infer<typeof open>;

/** Of two copies of a tournament, the one that has come further. */
function furthest(mine: OpenTournament[], theirs: OpenTournament[]): OpenTournament[] {
  const unfinished = [...mine, ...theirs]
    .filter((one) => !tournaments.recent().some((done) => isSameGame(done, one)))
    .sort((a, b) => b.results.length - a.results.length);
  return uniqueBy(unfinished, identityOf).sort((a, b) => a.startedAt - b.startedAt);
}

/** Version 1 had no `wrongPresses` and no `sitOuts`. */
export const OPEN_TOURNAMENTS = gameList('open-tournaments', open, (one) => !isOver(one), {
  version: 2,
  codecs: { deck: storedRecipe },
  storedNames: STORED_NAMES,
  merge: (mine, theirs) => ({ games: furthest(mine.games, theirs.games) }),
});

export const tournamentChoices = setupChoices('tournament-choices');
