import * as z from 'zod/mini';
import { isRecord, rows } from '../../../platform/storage/format.ts';
import { saved } from '../../../platform/storage/saved.ts';
import { joinGames } from '../rules/history.ts';
import type { Sheet } from '../rules/table.ts';
import { sheet } from './fields.ts';

export const identify = (copy: unknown): number => (isRecord(copy) ? Number(copy.id) : 0);

/** The finished games, latest first. */
export const savedHistory = saved<{ games: Sheet[] }>({
  key: 'pad:history',
  version: 2,
  schema: z.object({ games: rows(sheet) }),
  merge: (mine, theirs) => ({ games: joinGames(mine.games, theirs.games) }),
  results: ({ games }) => games,
  identify,
});
