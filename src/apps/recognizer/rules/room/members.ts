// Who is in a room: coming, waiting, going and returning, and who stands in for the host.
import { range } from '#lib/list.ts';
import { nameKey } from '#lib/name.ts';
import { HOST_GONE_MS, MOST_PLAYERS, MOST_UNSAVED_GAMES } from './limits.ts';
import { heldUntil, withExit, withLatecomer } from './play.ts';
import { USUAL_SETUP, type Hello, type Refusal } from './protocol.ts';
import {
  andThen,
  connectionOf,
  memberOf,
  playersOf,
  quietly,
  refusal,
  withMember,
  type Applicant,
  type Member,
  type Outcome,
  type Room,
} from './state.ts';
import { smallestTeam } from './teams.ts';

const FORMER_KEYS_KEPT = 2 * MOST_PLAYERS;

const emptyRoom = (now: number): Room => ({
  members: [],
  applicants: [],
  connections: [],
  formerKeys: [],
  nextId: 0,
  hostId: 0,
  standInId: null,
  isLocked: false,
  hasRemoved: false,
  teamCount: 0,
  hasTeamsByHand: false,
  setup: USUAL_SETUP,
  game: null,
  showsResult: false,
  winnerIds: [],
  unsaved: [],
  pingedAt: now,
  hostHeardAt: now,
  leftAt: now,
  activeAt: now,
});

const withoutApplicant = (room: Room, id: number): Room => ({
  ...room,
  applicants: room.applicants.filter((applicant) => applicant.id !== id),
});

/** Closes somebody's socket, if they have one, and tells them why. A member keeps their seat. */
export function disconnect(room: Room, id: number, reason: Refusal, now: number): Outcome {
  const connection = connectionOf(room, id);
  if (!connection) return quietly(room);
  const connections = room.connections.filter((other) => other !== connection);
  const away = withMember(withoutApplicant(room, id), id, { isAway: true, since: now });
  return {
    room: { ...away, connections, leftAt: now },
    messages: [refusal(connection.socket, reason)],
  };
}

function connect(before: Room, id: number, socket: string, now: number): Outcome {
  return andThen(disconnect(before, id, 'replaced', now), (room) => {
    const connections = [...room.connections, { socket, id, missedPings: 0, tripsMs: [] }];
    // Or a room that has been idle for hours would close before it had handed its games over.
    const activeAt = id === room.hostId && now < heldUntil(room) ? now : room.activeAt;
    const back = withMember(room, id, { isAway: false, since: now });
    return quietly({ ...back, connections, activeAt });
  });
}

function withFormerKey(room: Room, id: number, reason: 'left' | 'removed' | 'moved'): Room {
  const member = memberOf(room, id);
  if (!member) return room;
  const former = { key: member.key, id, name: member.name, reason };
  return { ...room, formerKeys: [...room.formerKeys, former].slice(-FORMER_KEYS_KEPT) };
}

/** Also for a player who has left already, but whose name still stands in the table. */
export function unseat(before: Room, id: number, reason: 'left' | 'removed', now: number): Outcome {
  return andThen(disconnect(before, id, reason, now), (room) =>
    quietly({
      ...withFormerKey(withExit(room, id, reason), id, reason),
      members: room.members.filter((member) => member.id !== id),
      hasRemoved: room.hasRemoved || reason === 'removed',
    }),
  );
}

/** The room stays its host's, so a host who leaves is only away, and is not waited for. */
export function leave(room: Room, id: number, now: number): Outcome {
  if (id !== room.hostId || room.members.length === 1) return unseat(room, id, 'left', now);
  return andThen(disconnect(room, id, 'left', now), (left) =>
    quietly(withMember(left, id, { since: now - HOST_GONE_MS })),
  );
}

const memberNamed = (room: Room, name: string): Member | undefined =>
  room.members.find((member) => nameKey(member.name) === nameKey(name));

function whyNoPlace(room: Room, name: string): Refusal | undefined {
  // A display takes no player's place.
  if (playersOf(room).length >= MOST_PLAYERS || room.members.length > MOST_PLAYERS) return 'full';
  return memberNamed(room, name) && 'name-taken';
}

/** The seat that another device may ask for by its name. Never the host's, since only the host can agree. */
function awaySeat(room: Room, name: string): Member | undefined {
  const member = memberNamed(room, name);
  return member?.isAway && member.id !== room.hostId ? member : undefined;
}

function seat(room: Room, { id, key, name }: Applicant, socket: string, now: number): Outcome {
  const looks = room.members.map(({ look }) => look);
  const look = range(MOST_PLAYERS + 1).find((free) => !looks.includes(free)) ?? 0;
  // Somebody who left and comes again keeps one row in the report, and their wins.
  const former = room.formerKeys.find((one) => one.key === key && one.name === name);
  const isBack = former && !memberOf(room, former.id);
  const member = { id: isBack ? former.id : id, key, name, look, isDisplay: false };
  const seated = { ...member, team: smallestTeam(room), isAway: true, since: now };
  const formerKeys = room.formerKeys.filter((one) => one.key !== key);
  const joined = { ...room, members: [...room.members, seated], formerKeys, activeAt: now };
  return connect(withLatecomer(joined, seated), member.id, socket, now);
}

function join(
  before: Room,
  socket: string,
  key: string,
  name: string,
  now: number,
): Outcome | Refusal {
  const wantsSeat = !!awaySeat(before, name);
  const reason = wantsSeat ? undefined : before.isLocked ? 'locked' : whyNoPlace(before, name);
  if (reason) return reason;
  const applicant = { id: before.nextId, key, name, wantsSeat };
  const room = { ...before, nextId: before.nextId + 1 };
  if (!wantsSeat && !room.hasRemoved) return seat(room, applicant, socket, now);
  if (room.applicants.length >= MOST_PLAYERS) return 'full';
  return andThen(connect(room, applicant.id, socket, now), (waiting) => ({
    room: { ...waiting, applicants: [...waiting.applicants, applicant] },
    messages: [{ to: [socket], message: { type: 'wait', wantsSeat } }],
  }));
}

/** Answers a socket's first message. Sent twice, as after a lost answer, it gives the same seat. */
export function enter(
  room: Room | undefined,
  socket: string,
  hello: Hello,
  now: number,
): Outcome | Refusal {
  const hasKey = ({ key }: { key: string }): boolean => key === hello.key;
  const member = room?.members.find(hasKey);
  if (room && member) {
    const isInUse = hello.type === 'return' && hello.ifAway && !member.isAway;
    return isInUse ? 'seated' : connect(room, member.id, socket, now);
  }
  const former = room?.formerKeys.find(hasKey)?.reason;
  if (former && former !== 'left') return former;
  // The same whether or not the room exists, so that returning is no way to try out codes.
  if (hello.type === 'return') return 'gone';
  if (hello.type === 'open' && room) return 'code-taken';
  if (hello.type === 'join' && !room) return 'no-room';

  const open = room ?? emptyRoom(now);
  const earlier = disconnect(open, open.applicants.find(hasKey)?.id ?? -1, 'replaced', now);
  const joined = join(earlier.room, socket, hello.key, hello.name, now);
  return typeof joined === 'string' ? joined : andThen(earlier, () => joined);
}

/** Lets an applicant in, unless the place or the seat has been taken meanwhile. */
export function admit(before: Room, id: number, now: number): Outcome {
  const applicant = before.applicants.find((one) => one.id === id);
  const connection = connectionOf(before, id);
  if (!applicant || !connection) return quietly(before);
  const wanted = applicant.wantsSeat ? awaySeat(before, applicant.name) : undefined;
  const reason = !wanted && whyNoPlace(before, applicant.name);
  if (reason) return disconnect(before, id, reason, now);
  const connections = before.connections.filter((other) => other !== connection);
  const room = { ...withoutApplicant(before, id), connections };
  if (!wanted) return seat(room, applicant, connection.socket, now);
  const moved = withMember(withFormerKey(room, wanted.id, 'moved'), wanted.id, {
    key: applicant.key,
  });
  return connect(moved, wanted.id, connection.socket, now);
}

/** Who would stand in for the host, and from when. Nobody does for a display. */
function nextStandIn(room: Room): { id: number; at: number } | undefined {
  const host = memberOf(room, room.hostId);
  if (!host?.isAway || host.isDisplay || room.unsaved.length >= MOST_UNSAVED_GAMES)
    return undefined;
  const longestPresent = playersOf(room).find(({ isAway }) => !isAway);
  return longestPresent && { id: longestPresent.id, at: host.since + HOST_GONE_MS };
}

export const standInDueAt = (room: Room): number =>
  room.standInId === null ? (nextStandIn(room)?.at ?? Infinity) : Infinity;

export function withStandIn(room: Room, now: number): Room {
  const next = nextStandIn(room);
  const standInId = next && now >= next.at ? next.id : null;
  return standInId === room.standInId ? room : { ...room, standInId };
}
