// A room is a function from state, event and time to state and messages. It keeps no timer: its
// host calls `step` with a tick at `dueAt`.
import { obey } from './commands.ts';
import { gameDueAt, moveOn } from './game.ts';
import { EMPTY_MS, IDLE_MS, MOST_MISSED_PINGS, PING_MS } from './limits.ts';
import { news } from './news.ts';
import type { Hello, Refusal, ToRoom } from './protocol.ts';
import { enter, handOver, handOverAt, hangUp } from './seats.ts';
import { quietly, refusal, type Letter, type Outcome, type Room } from './state.ts';

export type RoomEvent =
  | { type: 'message'; socket: string; message: ToRoom }
  /** The socket has closed, or the host will not hear it any longer. */
  | { type: 'drop'; socket: string; reason: Refusal }
  | { type: 'tick' };

/** No room: one that was never opened, or has ended. */
type MaybeRoom = Room | undefined;

const isHello = (message: ToRoom): message is Hello => 'key' in message;

function apply(room: MaybeRoom, event: RoomEvent, now: number): Outcome<MaybeRoom> {
  if (event.type === 'tick') return { room, letters: [] };
  const { socket } = event;
  const line = room?.lines.find((other) => other.socket === socket);
  const refuse = (reason: Refusal): Outcome<MaybeRoom> =>
    room && line
      ? hangUp(room, line.id, reason, now)
      : { room, letters: [refusal(socket, reason)] };

  if (event.type === 'drop') return refuse(event.reason);
  if (!isHello(event.message)) {
    return room && line ? obey(room, line, event.message, now) : refuse('malformed');
  }
  const entered = line ? 'malformed' : enter(room, socket, event.message, now);
  return typeof entered === 'string' ? refuse(entered) : entered;
}

const pingsAt = (room: Room): number =>
  room.lines.length > 0 ? room.pingedAt + PING_MS : Infinity;

function ping(before: Room, now: number): Outcome {
  let room = before;
  const letters: Letter[] = [];
  for (const { id } of before.lines.filter((line) => line.missedPings >= MOST_MISSED_PINGS)) {
    const dropped = hangUp(room, id, 'silent', now);
    room = dropped.room;
    letters.push(...dropped.letters);
  }
  const lines = room.lines.map((line) => ({ ...line, missedPings: line.missedPings + 1 }));
  letters.push({ to: lines.map(({ socket }) => socket), message: { type: 'ping', at: now } });
  return { room: { ...room, lines, pingedAt: now }, letters };
}

const endsAt = ({ lines, leftAt, activeAt }: Room): number =>
  lines.length > 0 ? activeAt + IDLE_MS : leftAt + EMPTY_MS;

/** When the room next has something to do without being spoken to. */
export const dueAt = (room: Room): number =>
  Math.min(pingsAt(room), gameDueAt(room), handOverAt(room), endsAt(room));

function catchUp(before: Room, now: number): Outcome {
  const { room, letters } = now >= pingsAt(before) ? ping(before, now) : quietly(before);
  const played = now >= gameDueAt(room) ? moveOn(room, now) : room;
  return { room: now >= handOverAt(played) ? handOver(played) : played, letters };
}

export function step(before: MaybeRoom, event: RoomEvent, now: number): Outcome<MaybeRoom> {
  const applied = apply(before, event, now);
  if (!applied.room) return applied;
  const { room, letters: timely } = catchUp(applied.room, now);
  if (now >= endsAt(room)) {
    const farewells = room.lines.map(({ socket }) => refusal(socket, 'idle'));
    return { room: undefined, letters: [...applied.letters, ...timely, ...farewells] };
  }
  const entrant = event.type === 'message' && isHello(event.message) ? event.socket : undefined;
  return { room, letters: [...applied.letters, ...timely, ...news(before, room, now, entrant)] };
}
