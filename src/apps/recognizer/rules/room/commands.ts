// What a room does with each message of a member.
import { isSameRecipe, photosOf } from '#decks/rules/recipe.ts';
import { MOST_PLAYERS } from './limits.ts';
import { admit, disconnect, leave, unseat } from './members.ts';
import { attend, end, isRunning, move, start } from './play.ts';
import type { Command, Hello, Objection, Setup, ToRoom } from './protocol.ts';
import {
  memberOf,
  playersOf,
  quietly,
  withMember,
  type Connection,
  type Outcome,
  type Room,
} from './state.ts';
import { smallestTeam, withMemberIn, withTeamsDrawn } from './teams.ts';

const TRIPS_KEPT = 3;

/** A changed room, or why it stays as it is. */
type Answer = Outcome | Objection;

function choose(room: Room, setup: Setup): Answer {
  if (isRunning(room.game)) return quietly(room);
  if (photosOf(setup.deck).length > 0) return 'photos';
  // A racer who plays on needs the race's deck.
  const before = isSameRecipe(setup.deck, room.setup.deck) ? room : end(room, 'closed');
  return quietly({ ...before, setup });
}

function startWith(room: Room, setup: Setup, seed: number, now: number): Answer {
  if (isRunning(room.game)) return quietly(room);
  const chosen = choose(room, setup);
  if (typeof chosen === 'string') return chosen;
  const canPlay = playersOf(room).some(({ isAway }) => !isAway);
  return canPlay ? quietly(start(chosen.room, seed, now)) : 'no-players';
}

function command(room: Room, message: Command, now: number): Answer {
  switch (message.type) {
    case 'choose':
      return choose(room, message.setup);
    case 'start':
      return startWith(room, message.setup, message.seed, now);
    case 'end':
      return quietly(end(room, 'closed'));
    case 'lobby':
      return quietly(isRunning(room.game) ? room : { ...room, showsResult: false });
    case 'lock':
      return quietly({ ...room, isLocked: message.isLocked });
    case 'teams':
      return quietly(
        isRunning(room.game) ? room : withTeamsDrawn(room, message.count, message.seed),
      );
    case 'team':
      return quietly(isRunning(room.game) ? room : withMemberIn(room, message.id, message.team));
    case 'remove':
      return message.id === room.hostId ? quietly(room) : unseat(room, message.id, 'removed', now);
    case 'promote': {
      const isHere = memberOf(room, message.id)?.isAway === false;
      return quietly(isHere ? { ...room, hostId: message.id } : room);
    }
    case 'admit':
      return admit(room, message.id, now);
    case 'decline':
      return memberOf(room, message.id)
        ? quietly(room)
        : disconnect(room, message.id, 'declined', now);
    case 'saved':
      return quietly({
        ...room,
        unsaved: room.unsaved.filter(({ number }) => number > message.game),
      });
  }
}

/** Only the host can become a display, but one who is host no longer can still stop being one. */
function display(room: Room, id: number, isDisplay: boolean): Answer {
  if (isRunning(room.game) || memberOf(room, id)?.isDisplay === isDisplay) return quietly(room);
  if (isDisplay && id !== room.hostId) return 'not-host';
  if (!isDisplay && playersOf(room).length >= MOST_PLAYERS) return 'no-place';
  return quietly(
    withMember(room, id, { isDisplay, team: isDisplay ? undefined : smallestTeam(room) }),
  );
}

function pong(room: Room, from: Connection, pingedAt: number, now: number): Room {
  const tripMs = now - pingedAt;
  const heard = { ...from, missedPings: 0, tripsMs: [...from.tripsMs, tripMs].slice(-TRIPS_KEPT) };
  const connections = room.connections.map((one) => (one === from ? heard : one));
  const hostHeardAt = from.id === room.hostId ? pingedAt : room.hostHeardAt;
  return { ...room, connections, hostHeardAt };
}

function answer(
  room: Room,
  from: Connection,
  message: Exclude<ToRoom, Hello>,
  now: number,
): Answer {
  const { id } = from;
  switch (message.type) {
    case 'pong':
      return quietly(pong(room, from, message.at, now));
    case 'move':
      return quietly(move(room, id, message, now));
    case 'leave':
      return leave(room, id, now);
    case 'display':
      return display(room, id, message.isDisplay);
    default:
      if (id === room.hostId) return command(room, message, now);
      // A stand-in starts the game that the host chose, and nothing more.
      return id === room.standInId && message.type === 'start'
        ? startWith(room, room.setup, message.seed, now)
        : 'not-host';
  }
}

export function handle(
  room: Room,
  from: Connection,
  message: Exclude<ToRoom, Hello>,
  now: number,
): Outcome {
  const answered = answer(attend(room, from.id, now), from, message, now);
  if (typeof answered !== 'string') return answered;
  return {
    room,
    messages: [{ to: [from.socket], message: { type: 'objection', reason: answered } }],
  };
}
