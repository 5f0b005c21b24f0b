// How a teacher's device comes by a homework, and a pupil's.
import { readyDeck } from '#decks/own.ts';
import { sizeOf, type OwnDeck } from '#decks/rules/recipe.ts';
import { languagesOf } from '#decks/SpokenLanguages.tsx';
import { wallNow } from '#platform/clock.ts';
import { askToPersist } from '#platform/storage/local.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import type { SaveOutcome } from '#platform/storage/saved.ts';
import { homeworkId, type Homework } from '#recognizer/rules/homework.ts';
import { handIns, homeworks } from './store.ts';

export function newHomework(source: OwnDeck): Homework {
  const { name, items, notes } = source;
  const languages = languagesOf(source);
  const deck = readyDeck({ name, items, notes, languages, symbolsACard: sizeOf(source) }) ?? source;
  const setAt = wallNow();
  return { id: homeworkId(setAt, deck), setAt, title: '', kind: 'practice', deck };
}

/** The latest homework of these items: a second press must not split a class over two reports. */
export const lastSet = (deck: OwnDeck): Homework | undefined =>
  homeworks
    .recent()
    .findLast(({ id, setAt, isSetHere }) => isSetHere && id === homeworkId(setAt, deck));

export function keepAsSet(homework: Homework): Promise<SaveOutcome> {
  askToPersist();
  return withStorageLock(() => homeworks.keep({ ...homework, isSetHere: true }));
}

/** What a device that opens a homework's link knows of it. */
export interface Opened {
  hasReport: boolean;
  /** The hand-ins that have waited here for this link. */
  waited: number;
}

/** Keeps a homework whose link was opened. One that was set here stays as its teacher left it. */
export async function keepAsOpened(homework: Homework): Promise<Opened> {
  const [all, taken] = await Promise.all([homeworks.all(), handIns.all()]);
  const known = all.find(({ id }) => id === homework.id);
  if (!known?.isSetHere)
    await withStorageLock(() => homeworks.keep({ ...homework, isSetHere: false }));
  const count = taken.filter((one) => one.homework === homework.id).length;
  return { hasReport: !!known?.isSetHere || count > 0, waited: known ? 0 : count };
}
