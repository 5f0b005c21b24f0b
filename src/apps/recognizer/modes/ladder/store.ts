// A game on the ladder, from its set-up into the history and the record of climbs.
import * as z from 'zod/mini';
import { saved } from '#platform/storage/saved.ts';
import { deckKey, storedKey } from '#decks/fields.ts';
import { sizeOf, type DeckRecipe } from '#decks/rules/recipe.ts';
import { keepClimb } from '#recognizer/records/climbs.ts';
import { isWon, levelIn, orderAgainst } from '#recognizer/rules/ladder.ts';
import { DEFAULT_NAME } from '#recognizer/rules/run.ts';
import { helpFor, shownWithin } from '#recognizer/table/choices.ts';
import { openGames } from '#recognizer/table/history.ts';
import { tableGames } from '#recognizer/table/games.ts';
import type { OnProgress } from '#recognizer/table/session.ts';

export const ladderChoices = saved({
  key: 'ladder-choices',
  version: 1,
  schema: z.object({ deck: z.catch(z.optional(deckKey), undefined) }),
  codecs: { deck: storedKey },
});

export const OPEN_LADDER = openGames('open-ladder', 'collect');

const table = tableGames(OPEN_LADDER);

export const { games } = table;

/** A name's easier card goes with it. Its wait does not: that is for playing with a child. */
export function challenge(level: number, name: string, deck: DeckRecipe): void {
  table.start(orderAgainst(level, name, deck, shownWithin(sizeOf(deck), helpFor(name).shown)));
}

export const keepProgress: OnProgress = (progress, isLeaving) => {
  table.keepProgress(progress, isLeaving);
  const game = games.$game.get();
  if (!game || !isWon(game)) return;
  const name = game.names[0] || DEFAULT_NAME;
  void keepClimb({ name, beaten: levelIn(game), startedAt: game.startedAt });
};
