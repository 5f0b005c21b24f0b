// The homework that this device has set or opened, and the hand-ins that it has taken in.
import * as z from 'zod/mini';
import { storedRecipe } from '#decks/fields.ts';
import { MOST_ITEMS } from '#decks/rules/item.ts';
import { ownDeck } from '#decks/rules/recipe.ts';
import { fromOne, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { history } from '#platform/storage/history.ts';
import type { SaveOutcome } from '#platform/storage/saved.ts';
import { playerName } from '#recognizer/fields.ts';
import { handInsIn, type Unread } from '#recognizer/rules/hand-in-code.ts';
import {
  handInKey,
  HOMEWORK_KINDS,
  isFor,
  joinHandIns,
  type HandIn,
  type Homework,
  type Missed,
} from '#recognizer/rules/homework.ts';

export interface KeptHomework extends Homework {
  /** False on a pupil's device, where it has no report unless somebody hands it in there. */
  isSetHere: boolean;
}

export const homeworkKind = z.literal(HOMEWORK_KINDS);

/** One check for the whole list: a schema for each of a class's misses would slow its report. */
export const missedItems = z.custom<Missed[]>(
  (list) => Array.isArray(list) && list.every((one) => Number.isInteger(one?.place)),
);

/** Stored as `4>5 6`: item 4, for which 5 was pressed, and item 6. */
export const storedMissed = z.codec(z.string().check(z.regex(/^[\d> ]*$/)), missedItems, {
  decode: (text) =>
    Array.from(text.matchAll(/(\d+)(?:>(\d+))?/g), ([, place, instead]) => ({
      place: Number(place),
      ...(instead && { instead: Number(instead) }),
    })),
  encode: (missed) =>
    missed
      .map(({ place, instead }) => (instead === undefined ? place : `${place}>${instead}`))
      .join(' '),
});

export const homeworks = history<KeptHomework>({
  key: 'homework',
  holds: 'classwork',
  version: 1,
  list: 'homework',
  codecs: { deck: storedRecipe },
  row: z.object({
    id: wholeNumber(),
    setAt: timestamp,
    title: z.catch(z.string(), ''),
    kind: homeworkKind,
    deck: ownDeck,
    isSetHere: z.catch(z.boolean(), true),
  }),
  identify: ({ id }) => id,
  timeOf: ({ setAt }) => setAt,
  merge(mine, theirs) {
    const byId = new Map(mine.map((one) => [one.id, one]));
    for (const one of theirs) if (!byId.get(one.id)?.isSetHere) byId.set(one.id, one);
    return [...byId.values()];
  },
});

/** A hand-in waits here too while its homework is unknown, and counts as soon as that is kept. */
export const handIns = history<HandIn>({
  key: 'hand-ins',
  holds: 'classwork',
  version: 1,
  list: 'handIns',
  codecs: { missed: storedMissed },
  row: z
    .object({
      homework: wholeNumber(),
      name: playerName,
      pupil: wholeNumber(),
      tryNumber: fromOne,
      kind: homeworkKind,
      finishedAt: timestamp,
      elapsedMs: wholeNumber(),
      wrongPicks: wholeNumber(),
      itemCount: wholeNumber(MOST_ITEMS),
      missed: missedItems,
    })
    .check(
      z.refine(({ missed, itemCount }) =>
        missed.every(({ place, instead = 0 }) => Math.max(place, instead) < itemCount),
      ),
    ),
  identify: handInKey,
  timeOf: ({ finishedAt }) => finishedAt,
  merge: joinHandIns,
});

export const MOST_PASTE_BYTES = 1024 * 1024;

/** What became of one hand-in. */
export type Receipt =
  /** It is in its homework's report now, or was `already`. */
  | { outcome: 'added' | 'already'; handIn: HandIn; homework: Homework }
  /** It is kept until its homework's link is opened here. */
  | { outcome: 'waiting'; handIn: HandIn }
  /** Storage refused it. */
  | { outcome: 'unsaved'; handIn: HandIn; cause: Exclude<SaveOutcome, 'saved'> }
  | { outcome: Unread['refusal']; name?: string };

/** Takes in every hand-in in a text, such as a whole chat or this page's address. */
export async function takeHandIns(text: string): Promise<Receipt[] | 'large'> {
  if (text.length > MOST_PASTE_BYTES || new Blob([text]).size > MOST_PASTE_BYTES) return 'large';
  const found = handInsIn(text);
  const [known, before] = await Promise.all([homeworks.all(), handIns.all()]);
  const seen = new Set(before.map(handInKey));
  const added: HandIn[] = [];

  const receipts = found.map((handIn): Receipt => {
    if ('refusal' in handIn) return { outcome: handIn.refusal, name: handIn.name };
    const homework = known.find(({ id }) => id === handIn.homework);
    if (homework && !isFor(handIn, homework)) return { outcome: 'cut', name: handIn.name };
    const isNew = seen.size < seen.add(handInKey(handIn)).size;
    if (isNew) added.push(handIn);
    if (!homework) return { outcome: 'waiting', handIn };
    return { outcome: isNew ? 'added' : 'already', handIn, homework };
  });

  const cause = added.length > 0 ? await handIns.change((all) => joinHandIns(all, added)) : 'saved';
  if (cause === 'saved') return receipts;
  const refused = new Set(added.map(handInKey));
  return receipts.map((receipt) =>
    'handIn' in receipt && refused.has(handInKey(receipt.handIn))
      ? { outcome: 'unsaved', handIn: receipt.handIn, cause }
      : receipt,
  );
}
