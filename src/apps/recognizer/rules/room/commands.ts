// What a room does with each message of a member.
import { photosOf } from '../own/recipe.ts';
import { end, move, start, withoutClaimOf } from './game.ts';
import { MOST_PLAYERS } from './limits.ts';
import type { Command, Hello, ToRoom } from './protocol.ts';
import { unseat } from './seats.ts';
import {
  memberOf,
  objecting,
  playersOf,
  quietly,
  withMember,
  type Line,
  type Outcome,
  type Room,
} from './state.ts';

const TRIPS_KEPT = 3;

function command(room: Room, line: Line, message: Command, now: number): Outcome {
  switch (message.type) {
    case 'choose':
    case 'start': {
      if (room.game) return quietly(room);
      if (photosOf(message.setup.deck).length > 0) return objecting(room, line, 'photos');
      const chosen = { ...room, setup: message.setup };
      if (message.type === 'choose') return quietly(chosen);
      const canPlay = playersOf(room).some(({ awayAt }) => awayAt === null);
      return canPlay
        ? quietly(start(chosen, message.seed, now))
        : objecting(room, line, 'no-players');
    }
    case 'end':
      return quietly(end(room));
    case 'lobby':
      return quietly({ ...room, showsResult: false });
    case 'lock':
      return quietly({ ...room, isLocked: message.isLocked });
    case 'remove':
      return unseat(withoutClaimOf(room, message.id), message.id, 'removed', now);
    case 'promote':
      return quietly(memberOf(room, message.id) ? { ...room, hostId: message.id } : room);
  }
}

/** Only the host can become a display, but one who is host no longer can still stop being one. */
function display(room: Room, line: Line, isDisplay: boolean): Outcome {
  if (room.game || memberOf(room, line.id)?.isDisplay === isDisplay) return quietly(room);
  if (isDisplay && line.id !== room.hostId) return objecting(room, line, 'not-host');
  if (!isDisplay && playersOf(room).length >= MOST_PLAYERS)
    return objecting(room, line, 'no-place');
  return quietly(withMember(room, line.id, { isDisplay }));
}

function pong(room: Room, line: Line, tripMs: number): Room {
  const tripsMs = [...line.tripsMs, tripMs].slice(-TRIPS_KEPT);
  const heard = { ...line, missedPings: 0, tripsMs };
  return { ...room, lines: room.lines.map((other) => (other === line ? heard : other)) };
}

export function obey(
  room: Room,
  line: Line,
  message: Exclude<ToRoom, Hello>,
  now: number,
): Outcome {
  switch (message.type) {
    case 'pong':
      return quietly(pong(room, line, now - message.at));
    case 'press':
    case 'found':
      return quietly(move(room, line.id, message, now));
    case 'leave':
      return unseat(withoutClaimOf(room, line.id), line.id, 'left', now);
    case 'display':
      return display(room, line, message.isDisplay);
    default:
      return line.id === room.hostId
        ? command(room, line, message, now)
        : objecting(room, line, 'not-host');
  }
}
