// What this device keeps of live rooms.
import * as z from 'zod/mini';
import { wallNow } from '#platform/clock.ts';
import { timestamp } from '#platform/storage/format.ts';
import { saved } from '#platform/storage/saved.ts';
import { gameList, underWay, type UnderWay } from '#platform/storage/under-way.ts';
import { nameOr } from '#recognizer/fields.ts';
import { EMPTY_MS, HELD_MS, IDLE_MS } from '#recognizer/rules/room/limits.ts';
import { progressSchema } from '#recognizer/rules/room/progress.ts';
import { isHost, memberIn, type Snapshot } from '#recognizer/rules/room/snapshot.ts';

const schema = z.object({
  code: z.string(),
  /** The secret by which the room knows this device. It is in no backup. */
  key: z.string(),
  name: z.string(),
  startedAt: timestamp,
  /** The menu and the door offer the way back until then. */
  endsAt: timestamp,
  progress: z.catch(z.optional(progressSchema), undefined),
});

export type Seat = z.infer<typeof schema>;

/** The others may well play on, and the room's link should then still lead to the seat. */
const KEPT_MS = 24 * 3_600_000;

export const keptSeats = (): UnderWay<Seat> =>
  underWay(
    gameList('open-rooms', schema, ({ endsAt }) => wallNow() < endsAt + KEPT_MS, { version: 2 }),
  );

/**
 * A guest's way back lasts as long as an empty room does, and a host's as long as one with guests
 * can. That is longer where they can play on without the host, since the room then holds the games.
 */
export function wayBackEndsAt(room: Snapshot): number {
  const { members, game } = room.view;
  if (!isHost(room) || members.length === 1) return wallNow() + EMPTY_MS;
  const canPlayOn = game?.stage === 'running' || !memberIn(room, room.id)?.isDisplay;
  return wallNow() + (canPlayOn ? HELD_MS : IDLE_MS);
}

export const roomChoices = saved({
  key: 'room',
  version: 1,
  schema: z.object({ name: z.catch(nameOr(''), '') }),
});
