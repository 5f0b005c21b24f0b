// How far up the ladder each name has come.
import * as z from 'zod/mini';
import { uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { rows, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { saved } from '#platform/storage/saved.ts';
import { playerName } from '../fields.ts';
import { TOP_LEVEL } from '../rules/rivals.ts';

const climb = z.object({
  name: playerName,
  /** The highest level that they have beaten. */
  beaten: wholeNumber(TOP_LEVEL, 1),
  /** Of the game that beat it. */
  startedAt: timestamp,
});

export type Climb = z.infer<typeof climb>;

/** Each name's highest, the highest first. */
function highestOf(all: readonly Climb[]): Climb[] {
  const byLevel = all.toSorted((a, b) => b.beaten - a.beaten || a.startedAt - b.startedAt);
  // Two copies of a win have two names if it was renamed. The first holds.
  const wins = uniqueBy(byLevel, ({ beaten, startedAt }) => `${beaten} ${startedAt}`);
  return uniqueBy(wins, ({ name }) => nameKey(name));
}

export const climbs = saved({
  key: 'ladder',
  version: 1,
  schema: z.object({ climbs: rows(climb) }),
  merge: (mine, theirs) => ({ climbs: highestOf([...mine.climbs, ...theirs.climbs]) }),
});

/** The highest level that a name has beaten, or 0. */
export const beatenBy = (stored: { climbs: Climb[] }, name: string): number =>
  stored.climbs.find((one) => nameKey(one.name) === nameKey(name))?.beaten ?? 0;

const change = (changed: (all: Climb[]) => Climb[]): Promise<unknown> =>
  withStorageLock(() => climbs.update((now) => ({ climbs: highestOf(changed(now.climbs)) })));

export const keepClimb = (win: Climb): Promise<unknown> => change((all) => [...all, win]);

export async function renameClimb(old: string, name: string): Promise<void> {
  const isTheirs = (one: Climb): boolean => nameKey(one.name) === nameKey(old);
  if (climbs.read().climbs.some(isTheirs))
    await change((all) => all.map((one) => (isTheirs(one) ? { ...one, name } : one)));
}
