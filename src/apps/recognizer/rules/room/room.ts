// A room is a function from state, event and time to state and messages. It keeps no timer: its
// server calls `step` with a tick at `dueAt`.
import { handle } from './commands.ts';
import { EMPTY_MS, IDLE_MS, MOST_MISSED_PINGS, PING_MS } from './limits.ts';
import { disconnect, enter, standInDueAt, withStandIn } from './members.ts';
import { advance, gameDueAt, heldUntil } from './play.ts';
import type { Hello, Refusal, ToRoom } from './protocol.ts';
import { andThen, quietly, refusal, type Outcome, type Room } from './state.ts';
import { updates } from './updates.ts';

export type RoomEvent =
  | { type: 'message'; socket: string; message: ToRoom }
  /** The socket has closed, or the server no longer reads it. */
  | { type: 'drop'; socket: string; reason: Refusal }
  | { type: 'tick' };

/** No room: one that was never opened, or has ended. */
type MaybeRoom = Room | undefined;

const isHello = (message: ToRoom): message is Hello => 'key' in message;

function apply(room: MaybeRoom, event: RoomEvent, now: number): Outcome<MaybeRoom> {
  if (event.type === 'tick') return { room, messages: [] };
  const { socket } = event;
  const from = room?.connections.find((connection) => connection.socket === socket);
  const refuse = (reason: Refusal): Outcome<MaybeRoom> =>
    room && from
      ? disconnect(room, from.id, reason, now)
      : { room, messages: [refusal(socket, reason)] };

  if (event.type === 'drop') return refuse(event.reason);
  if (!isHello(event.message)) {
    return room && from ? handle(room, from, event.message, now) : refuse('malformed');
  }
  const entered = from ? 'malformed' : enter(room, socket, event.message, now);
  return typeof entered === 'string' ? refuse(entered) : entered;
}

const pingsAt = (room: Room): number =>
  room.connections.length > 0 ? room.pingedAt + PING_MS : Infinity;

function ping(before: Room, now: number): Outcome {
  if (now < pingsAt(before)) return quietly(before);
  const answering = before.connections
    .filter(({ missedPings }) => missedPings >= MOST_MISSED_PINGS)
    .reduce(
      (outcome, { id }) => andThen(outcome, (room) => disconnect(room, id, 'silent', now)),
      quietly(before),
    );
  return andThen(answering, (room) => {
    const connections = room.connections.map((one) => ({
      ...one,
      missedPings: one.missedPings + 1,
    }));
    return {
      room: { ...room, connections, pingedAt: now },
      messages: [
        { to: connections.map(({ socket }) => socket), message: { type: 'ping', at: now } },
      ],
    };
  });
}

/** When whoever is still there is sent away, and the room ends unless it holds games for its host. */
function closesAt(room: Room): number {
  if (room.members.length === 0) return -Infinity;
  if (room.connections.length > 0) return room.activeAt + IDLE_MS;
  return Math.max(room.leftAt + EMPTY_MS, heldUntil(room));
}

/** When the room next has something to do without a message. */
export const dueAt = (room: Room): number =>
  Math.min(pingsAt(room), gameDueAt(room), standInDueAt(room), closesAt(room));

export function step(before: MaybeRoom, event: RoomEvent, now: number): Outcome<MaybeRoom> {
  const applied = apply(before, event, now);
  if (!applied.room) return applied;
  const pinged = ping(applied.room, now);
  const room = advance(withStandIn(pinged.room, now), now);
  const messages = [...applied.messages, ...pinged.messages];
  if (now < closesAt(room)) return { room, messages: [...messages, ...updates(before, room, now)] };
  const reason = room.members.length === 0 ? 'no-room' : 'idle';
  const closed = room.connections.reduce(
    (outcome, { id }) => andThen(outcome, (rest) => disconnect(rest, id, reason, now)),
    { room, messages },
  );
  return reason === 'idle' && now < heldUntil(room) ? closed : { ...closed, room: undefined };
}
