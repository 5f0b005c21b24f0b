// What practice remembers: a row for each player and deck.
import * as z from 'zod/mini';
import { uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { rows, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { history } from '#platform/storage/history.ts';
import type { SaveOutcome } from '#platform/storage/saved.ts';
import { playerName } from '../fields.ts';
import { identify, latestOf } from '../rules/practice/memory.ts';
import { dueCounts, today } from './due.ts';

const memory = z.object({
  faces: z.array(wholeNumber()),
  stability: z.number().check(z.minimum(0.001), z.maximum(36_500)),
  difficulty: z.number().check(z.minimum(1), z.maximum(10)),
  seenOn: wholeNumber(),
  dueOn: wholeNumber(),
  sureDays: wholeNumber(),
});

const row = z.object({
  name: playerName,
  deckId: z.string(),
  title: z.catch(z.string(), ''),
  /** What follows a page's route to name the deck. Empty once the deck has been deleted. */
  address: z.catch(z.string().check(z.regex(/^([?#]|$)/)), ''),
  /** For a deck kept on this device: its `changedAt` when `memories` last followed its items. */
  keptAt: z.catch(z.optional(timestamp), undefined),
  practisedAt: timestamp,
  /** The times of the last finds, with null for a miss. */
  latest: z.catch(z.array(z.nullable(wholeNumber())), () => []),
  memories: rows(memory),
  /** Of items that have left the deck, in case they come back. */
  former: rows(memory),
});

export type DeckProgress = z.infer<typeof row>;
export type Learner = Pick<DeckProgress, 'name' | 'deckId'>;

const keyOf = ({ name, deckId }: Learner): string => `${deckId} ${nameKey(name)}`;

/** One row for each player and deck, with each item as it was seen last. */
function joined(all: DeckProgress[]): DeckProgress[] {
  const byKey = new Map<string, DeckProgress>();
  for (const one of all.toSorted((a, b) => b.practisedAt - a.practisedAt)) {
    const later = byKey.get(keyOf(one));
    if (!later) {
      byKey.set(keyOf(one), one);
      continue;
    }
    const fresh = uniqueBy(one.memories, identify, later.former);
    const memories = latestOf([...later.memories, ...fresh]);
    const former = uniqueBy(latestOf([...later.former, ...one.former]), identify, memories);
    byKey.set(keyOf(one), { ...later, memories, former });
  }
  return [...byKey.values()];
}

export const progress = history<DeckProgress>({
  key: 'progress',
  holds: 'classwork',
  version: 1,
  list: 'decks',
  row,
  identify: keyOf,
  timeOf: ({ practisedAt }) => practisedAt,
  merge: (mine, theirs) => joined([...mine, ...theirs]),
});

export const rowOf = (all: readonly DeckProgress[], learner: Learner): DeckProgress | undefined =>
  all.find((one) => one.deckId === learner.deckId && keyOf(one) === keyOf(learner));

/** Counts anew what the menu shows. */
export async function countDue(): Promise<void> {
  const now = today();
  const counts = new Map<string, Map<number, number>>();
  for (const { name, memories, address } of await progress.all()) {
    const days = counts.get(nameKey(name)) ?? new Map<number, number>();
    for (const { dueOn } of address ? memories : []) {
      const day = dueOn <= now ? 0 : dueOn;
      days.set(day, (days.get(day) ?? 0) + 1);
    }
    if (days.size > 0) counts.set(nameKey(name), days);
  }
  const players = Array.from(counts, ([name, days]) => ({ name, days: [...days] }));
  if (JSON.stringify(players) !== JSON.stringify(dueCounts.read().players))
    dueCounts.update(() => ({ players }));
}

export async function changeProgress(
  edit: (all: DeckProgress[]) => DeckProgress[],
): Promise<SaveOutcome> {
  const outcome = await progress.change(edit);
  await countDue();
  return outcome;
}

export const resetProgress = (learner: Learner): Promise<SaveOutcome> =>
  changeProgress((all) => all.filter((one) => keyOf(one) !== keyOf(learner)));

export async function renameProgress(old: string, name: string): Promise<void> {
  const isTheirs = (one: DeckProgress): boolean => nameKey(one.name) === nameKey(old);
  if ((await progress.all()).some(isTheirs))
    await changeProgress((all) =>
      joined(all.map((one) => (isTheirs(one) ? { ...one, name } : one))),
    );
}
