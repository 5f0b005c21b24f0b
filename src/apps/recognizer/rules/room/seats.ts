// Who is in a room: coming, going, returning, and who is host.
import { range } from '../../../../lib/list.ts';
import { nameKey } from '../../../../lib/name.ts';
import { HOST_GONE_MS, MOST_PLAYERS } from './limits.ts';
import { USUAL_SETUP, type Hello, type Refusal } from './protocol.ts';
import {
  memberOf,
  playersOf,
  refusal,
  withMember,
  type Member,
  type Outcome,
  type Room,
} from './state.ts';

const REMOVALS_REMEMBERED = 2 * MOST_PLAYERS;

const emptyRoom = (now: number): Room => ({
  members: [],
  lines: [],
  nextId: 0,
  hostId: 0,
  isLocked: false,
  removedKeys: [],
  setup: USUAL_SETUP,
  gameNumber: 0,
  game: null,
  result: null,
  showsResult: false,
  pingedAt: now,
  leftAt: now,
  activeAt: now,
});

/** Closes a member's socket, if they have one, and tells them why. They keep their seat. */
export function hangUp(room: Room, id: number, reason: Refusal, now: number): Outcome {
  const line = room.lines.find((other) => other.id === id);
  if (!line) return { room, letters: [] };
  const lines = room.lines.filter((other) => other !== line);
  return {
    room: { ...withMember(room, id, { awayAt: now }), lines, leftAt: now },
    letters: [refusal(line.socket, reason)],
  };
}

export function unseat(before: Room, id: number, reason: 'left' | 'removed', now: number): Outcome {
  const { room, letters } = hangUp(before, id, reason, now);
  const key = reason === 'removed' ? memberOf(room, id)?.key : undefined;
  const removedKeys = room.removedKeys.concat(key ?? []).slice(-REMOVALS_REMEMBERED);
  const members = room.members.filter((member) => member.id !== id);
  return { room: { ...room, members, removedKeys }, letters };
}

function connect(before: Room, id: number, socket: string, now: number): Outcome {
  const { room, letters } = hangUp(before, id, 'replaced', now);
  const lines = [...room.lines, { socket, id, missedPings: 0, tripsMs: [] }];
  return { room: { ...withMember(room, id, { awayAt: null }), lines }, letters };
}

function withNewcomer(room: Room, key: string, name: string, now: number): Room {
  const id = room.nextId;
  const look = range(MOST_PLAYERS + 1).find((free) => room.members.every((m) => m.look !== free));
  const member = { id, key, name, look: look ?? 0, isDisplay: false, wins: 0, games: 0 };
  const members = [...room.members, { ...member, awayAt: null }];
  return { ...room, members, nextId: id + 1, activeAt: now };
}

function whyNotJoin(room: Room, name: string): Refusal | undefined {
  if (room.isLocked) return 'locked';
  // A display takes no player's place.
  if (playersOf(room).length >= MOST_PLAYERS || room.members.length > MOST_PLAYERS) return 'full';
  const wanted = nameKey(name);
  return room.members.some((member) => nameKey(member.name) === wanted) ? 'name-taken' : undefined;
}

/** Answers a socket's first message. Said twice, as after a lost answer, it gives the same seat. */
export function enter(
  room: Room | undefined,
  socket: string,
  hello: Hello,
  now: number,
): Outcome | Refusal {
  const member = room?.members.find(({ key }) => key === hello.key);
  if (room && member) {
    const isInUse = hello.type === 'return' && hello.ifAway && member.awayAt === null;
    return isInUse ? 'seated' : connect(room, member.id, socket, now);
  }
  if (room?.removedKeys.includes(hello.key)) return 'removed';
  // The same whether or not the room exists, so that returning is no way to try out codes.
  if (hello.type === 'return') return 'gone';
  if (hello.type === 'open' && room) return 'code-taken';
  if (hello.type === 'join' && !room) return 'no-room';
  const open = room ?? emptyRoom(now);
  return (
    whyNotJoin(open, hello.name) ??
    connect(withNewcomer(open, hello.key, hello.name, now), open.nextId, socket, now)
  );
}

/** The longest-present player, or failing that a display. */
function heirOf({ members }: Room): Member | undefined {
  const present = members.filter(({ awayAt }) => awayAt === null);
  return present.find(({ isDisplay }) => !isDisplay) ?? present[0];
}

export function handOverAt(room: Room): number {
  const host = memberOf(room, room.hostId);
  if (host?.awayAt === null || !heirOf(room)) return Infinity;
  return host ? host.awayAt + HOST_GONE_MS : -Infinity;
}

export const handOver = (room: Room): Room => ({
  ...room,
  hostId: heirOf(room)?.id ?? room.hostId,
});
