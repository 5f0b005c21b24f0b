import * as z from 'zod/mini';
import { rows } from '../../../../platform/storage/format.ts';
import { saved } from '../../../../platform/storage/saved.ts';
import { symbolsACard } from '../../decks/fields.ts';
import type { Played } from '../../rules/table-game.ts';
import { setupChoices } from '../../table/choices.ts';
import { gameFields, latestOf, openGames, takersAreSeated } from '../../table/fields.ts';

const party: z.ZodMiniType<Played> = z
  .object({ ...gameFields, symbolsACard: z.catch(symbolsACard, 8) })
  .check(takersAreSeated);

/** Finished parties, oldest first. */
export const parties = saved({
  key: 'parties',
  version: 1,
  schema: z.object({ parties: rows(party) }),
  merge: (mine, theirs) => ({ parties: latestOf(mine.parties, theirs.parties) }),
  results: (value) => value.parties,
});

export const OPEN_PARTIES = openGames('open-parties');

export const partyChoices = setupChoices('party-choices');
