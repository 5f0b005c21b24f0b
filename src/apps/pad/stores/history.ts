import * as z from 'zod/mini';
import { rows } from '../../../platform/storage/format.ts';
import { saved } from '../../../platform/storage/saved.ts';
import type { Sheet } from '../rules/game.ts';
import { joinGames } from '../rules/history.ts';
import { sheet } from './fields.ts';

/** The finished games, latest first. */
export const savedHistory = saved<{ games: Sheet[] }>({
  key: 'pad:history',
  version: 1,
  schema: z.object({ games: rows(sheet) }),
  merge: (mine, theirs) => ({ games: joinGames(mine.games, theirs.games) }),
  results: ({ games }) => games,
});
