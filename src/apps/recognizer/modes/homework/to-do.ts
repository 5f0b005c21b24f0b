// The homework that is still to be finished or handed in. The menu loads this and no more of it.
import * as z from 'zod/mini';
import { uniqueBy } from '#lib/list.ts';
import { wallNow } from '#platform/clock.ts';
import { peek } from '#platform/storage/peek.ts';

export const TRIES_KEY = 'homework-tries';

/** Homework is often set a week ahead. After two, only its own link offers it. */
const OFFERED_MS = 14 * 24 * 3_600_000;

const tryOutline = z.object({
  homework: z.number(),
  pupil: z.number(),
  name: z.string(),
  startedAt: z.number(),
  finishedAt: z.optional(z.number()),
  isHandedIn: z.optional(z.boolean()),
});

type TryOutline = z.infer<typeof tryOutline>;

/** Each pupil's last try at each homework, unless it was handed in. The latest comes first. */
export const stillToDo = <T extends TryOutline>(tries: readonly T[]): T[] =>
  uniqueBy(tries.toReversed(), ({ homework, pupil }) => `${homework} ${pupil}`).filter(
    ({ isHandedIn }) => !isHandedIn,
  );

export const recentToDo = (): TryOutline[] =>
  stillToDo(peek(TRIES_KEY, 'tries', tryOutline)).filter(
    ({ startedAt }) => wallNow() - startedAt < OFFERED_MS,
  );
