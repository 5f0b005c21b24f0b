import * as z from 'zod/mini';
import { fromOne, rows, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { history } from '#platform/storage/history.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { askToPersist } from '#platform/storage/local.ts';
import type { SaveOutcome } from '#platform/storage/saved.ts';
import { playerName } from '#recognizer/fields.ts';
import { kindsOn } from '#recognizer/rules/games/list.ts';
import { answers, itemList, NO_ANSWERS } from '#recognizer/rules/misses.ts';
import {
  gameIdOf,
  joinedGame,
  joinedGames,
  reportIdOf,
  type RoomGame,
} from '#recognizer/rules/report.ts';
import { storedLabel } from '#decks/fields.ts';
import { deckLabel } from '#decks/rules/recipe.ts';
import { handIns, homeworks } from '../homework/store.ts';

const time = z.catch(z.nullable(wholeNumber()), null);

const player = {
  id: wholeNumber(),
  name: playerName,
  look: z.catch(wholeNumber(), 0),
  exit: z.catch(z.optional(z.literal(['left', 'removed'])), undefined),
};

const score = z.object({
  ...player,
  place: fromOne,
  finds: wholeNumber(),
  wrongPresses: z.catch(wholeNumber(), 0),
  timeMs: time,
  fastestMs: time,
  answers: z.catch(answers, NO_ANSWERS),
  hasTeamWon: z.catch(z.optional(z.boolean()), undefined),
});

const roomGame: z.ZodMiniType<RoomGame> = z.object({
  code: z.string().check(z.regex(/^\w{1,12}$/)),
  openedAt: timestamp,
  number: wholeNumber(),
  kind: z.literal(kindsOn('room')),
  length: fromOne,
  deck: z.catch(deckLabel, { kind: 'own', name: '' }),
  list: z.catch(itemList, { items: [] }),
  startedAt: z.catch(timestamp, 0),
  isFinished: z.catch(z.boolean(), false),
  scores: rows(score),
  absent: rows(z.object(player)),
});

/** The games of every room that this device hosted, oldest first. */
export const roomGames = history({
  key: 'room-games',
  holds: 'classwork',
  version: 1,
  codecs: { deck: storedLabel },
  list: 'games',
  row: roomGame,
  identify: gameIdOf,
  timeOf: ({ startedAt }) => startedAt,
  merge: joinedGames,
});

/** Writes a game into its room's report. Call it again whenever the game has moved on. */
export function keepRoomGame(game: RoomGame): Promise<SaveOutcome> {
  askToPersist();
  return withStorageLock(() => {
    const kept = roomGames.recent().find((other) => gameIdOf(other) === gameIdOf(game));
    return roomGames.keep(kept ? joinedGame(game, kept) : game);
  });
}

export const homeworkReportId = ({ id }: { id: number }): string => `hw-${id.toString(36)}`;

/** A room's games, or a homework with its hand-ins. */
export async function deleteReport(id: string): Promise<SaveOutcome> {
  const set = (await homeworks.all()).find((one) => homeworkReportId(one) === id);
  if (!set) return roomGames.change((games) => games.filter((game) => reportIdOf(game) !== id));
  // The hand-ins go first: without their homework they would be shown as waiting for it.
  const outcome = await handIns.change((all) => all.filter((one) => one.homework !== set.id));
  if (outcome !== 'saved') return outcome;
  return homeworks.change((all) => all.filter((one) => one.id !== set.id));
}
