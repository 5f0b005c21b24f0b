// What both hosts do with a socket's data before the room sees it.
import * as z from 'zod/mini';
import { isDeckRecipe, type DeckRecipe } from '../../apps/recognizer/rules/own/recipe.ts';
import {
  MOST_BYTES,
  MOST_MESSAGES_A_SECOND,
  type MOST_A_MINUTE,
} from '../../apps/recognizer/rules/room/limits.ts';
import {
  PROTOCOL,
  RACE_LENGTHS,
  type Refusal,
  type ToRoom,
} from '../../apps/recognizer/rules/room/protocol.ts';
import type { RoomEvent } from '../../apps/recognizer/rules/room/room.ts';
import { TARGETS } from '../../apps/recognizer/rules/table.ts';
import { tidyName } from '../../lib/name.ts';
import { MAX_SEED } from '../../lib/random.ts';

const count = z.int().check(z.minimum(0));
const key = z.string().check(z.regex(/^[\da-f]{32}$/));
const name = z.pipe(
  z.string().check(z.maxLength(400)),
  z.pipe(z.transform(tidyName), z.string().check(z.minLength(1))),
);
const setup = z.strictObject({
  kind: z.literal(['first', 'race']),
  target: z.literal(TARGETS),
  cardCount: z.literal(RACE_LENGTHS),
  deck: z.custom<DeckRecipe>(isDeckRecipe),
});
const move = { game: count, ms: count.check(z.maximum(86_400_000)) };

const toRoom: z.ZodMiniType<ToRoom> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(['open', 'join']), key, name }),
  z.strictObject({ type: z.literal('return'), key, ifAway: z.optional(z.boolean()) }),
  z.strictObject({ type: z.literal('choose'), setup }),
  z.strictObject({ type: z.literal('start'), setup, seed: count.check(z.maximum(MAX_SEED)) }),
  z.strictObject({ type: z.literal('end') }),
  z.strictObject({ type: z.literal('lobby') }),
  z.strictObject({ type: z.literal('lock'), isLocked: z.boolean() }),
  z.strictObject({ type: z.literal(['remove', 'promote']), id: count }),
  z.strictObject({ type: z.literal('press'), ...move, step: count, symbol: z.string() }),
  z.strictObject({ type: z.literal('found'), ...move, from: count, symbols: z.array(z.string()) }),
  z.strictObject({ type: z.literal('display'), isDisplay: z.boolean() }),
  z.strictObject({ type: z.literal('leave') }),
  z.strictObject({ type: z.literal('pong'), at: count }),
]);

const envelope = z.looseObject({ v: z.int() });
const encoder = new TextEncoder();

function read(text: string): ToRoom | Refusal {
  if (text.length > MOST_BYTES || encoder.encode(text).length > MOST_BYTES) return 'too-big';
  try {
    const { v, ...message } = z.parse(envelope, JSON.parse(text));
    return v === PROTOCOL ? z.parse(toRoom, message) : 'version';
  } catch {
    return 'malformed';
  }
}

export type Inbox = (data: unknown, now: number) => RoomEvent;

/** Turns each message of one socket into an event, within the limits of size and rate. */
export function inboxOf(socket: string): Inbox {
  let [since, received] = [-Infinity, 0];
  function check(data: unknown, now: number): ToRoom | Refusal {
    if (now - since >= 1000) [since, received] = [now, 0];
    if (++received > MOST_MESSAGES_A_SECOND) return 'too-fast';
    return typeof data === 'string' ? read(data) : 'malformed';
  }
  return (data, now) => {
    const message = check(data, now);
    return typeof message === 'string'
      ? { type: 'drop', socket, reason: message }
      : { type: 'message', socket, message };
  };
}

export type Knock = keyof typeof MOST_A_MINUTE;

/** The allowance of its address that an event counts against, if any. */
export function knockIn(event: RoomEvent): Knock | undefined {
  const type = event.type === 'message' && event.message.type;
  return type === 'open' || type === 'join' ? type : undefined;
}
