// The tries that pupils have made on this device, finished or not.
import * as z from 'zod/mini';
import { uniqueBy } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { fromOne, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { history } from '#platform/storage/history.ts';
import { playerName } from '#recognizer/fields.ts';
import { homeworkKind, missedItems, storedMissed } from '#recognizer/records/homework/store.ts';
import type { HandIn, Homework } from '#recognizer/rules/homework.ts';
import { TRIES_KEY } from './to-do.ts';

/** What one round, or all so far, came to. */
const score = z.object({
  elapsedMs: wholeNumber(),
  wrongPicks: wholeNumber(),
  missed: missedItems,
});

export const pupilTry = z.extend(score, {
  homework: wholeNumber(),
  name: playerName,
  pupil: wholeNumber(),
  tryNumber: fromOne,
  kind: homeworkKind,
  startedAt: timestamp,
  /** One more than `roundsDone` while a timed round's cards have been seen. */
  roundsBegun: wholeNumber(),
  roundsDone: wholeNumber(),
  finishedAt: z.optional(timestamp),
  /** Its link was sent or copied, or the pupil said that the teacher has it. */
  isHandedIn: z.optional(z.boolean()),
});

export type Score = z.infer<typeof score>;
export type Try = z.infer<typeof pupilTry>;

export const identify = ({ homework, startedAt }: Try): string => `${homework} ${startedAt}`;

const stepsDone = (one: Try): number => one.roundsDone + Number(!!one.isHandedIn);

export const tries = history<Try>({
  key: TRIES_KEY,
  holds: 'classwork',
  version: 1,
  list: 'tries',
  row: pupilTry,
  codecs: { missed: storedMissed },
  identify,
  timeOf: ({ startedAt }) => startedAt,
  merge: (mine, theirs) =>
    uniqueBy(
      [...mine, ...theirs].sort((a, b) => stepsDone(b) - stepsDone(a)),
      identify,
    ),
});

export const latestBy = (all: readonly Try[], name: string): Try | undefined =>
  all.findLast((one) => nameKey(one.name) === nameKey(name));

/** Three bytes in a hand-in. */
const PUPIL_MARKS = 2 ** 21;

/** Who makes the try after `last`, and which it is. */
export const after = (
  last: Try | undefined,
  name: string,
  startedAt: number,
): Pick<Try, 'name' | 'pupil' | 'tryNumber'> => ({
  name: last?.name ?? name,
  pupil: last?.pupil ?? startedAt % PUPIL_MARKS,
  tryNumber: (last?.tryNumber ?? 0) + 1,
});

export function newTry({ id, kind }: Homework, name: string, startedAt: number, last?: Try): Try {
  const nothing = { roundsBegun: 0, roundsDone: 0, elapsedMs: 0, wrongPicks: 0, missed: [] };
  return { homework: id, kind, startedAt, ...after(last, name, startedAt), ...nothing };
}

/** A timed round that is begun again would hide its misses, so that counts as a further try. */
export const withRoundBegun = (one: Try): Try => ({
  ...one,
  tryNumber: one.tryNumber + Number(one.roundsBegun > one.roundsDone),
  roundsBegun: one.roundsDone + 1,
});

export const withRoundDone = (one: Try, { elapsedMs, wrongPicks, missed }: Score): Try => ({
  ...one,
  roundsDone: one.roundsDone + 1,
  elapsedMs: one.elapsedMs + elapsedMs,
  wrongPicks: one.wrongPicks + wrongPicks,
  missed: uniqueBy([...one.missed, ...missed], ({ place }) => place).sort(
    (a, b) => a.place - b.place,
  ),
});

export function handInOf(one: Try, { deck }: Homework): HandIn | undefined {
  const { homework, name, pupil, tryNumber, kind, finishedAt, elapsedMs, wrongPicks, missed } = one;
  if (finishedAt === undefined) return undefined;
  const figures = { finishedAt, elapsedMs, wrongPicks, itemCount: deck.items.length };
  return { homework, name, pupil, tryNumber, kind, ...figures, missed };
}
