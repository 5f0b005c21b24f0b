// A room as plain data, which a host can store. Times are milliseconds on the host's clock.
import type { Table } from '../table.ts';
import type {
  FromRoom,
  Lane,
  MemberView,
  Objection,
  Point,
  Refusal,
  Result,
  Setup,
} from './protocol.ts';

export interface Member extends Omit<MemberView, 'isAway'> {
  key: string;
  /** When they went away. Null while they are here. */
  awayAt: number | null;
}

/** A member's open socket. */
export interface Line {
  socket: string;
  id: number;
  missedPings: number;
  /** The latest few round trips. */
  tripsMs: number[];
}

export interface FirstToFind {
  kind: 'first';
  seed: number;
  /** The member at each of the table's seats. */
  ids: number[];
  table: Table;
  /** When the first claim on this pair arrived. */
  claimedAt: number | null;
  point: Point | null;
}

export interface Race {
  kind: 'race';
  seed: number;
  startsAt: number;
  answers: string[];
  lanes: Lane[];
}

export type Game = FirstToFind | Race;

export interface Room {
  /** In the order of their coming. */
  members: Member[];
  lines: Line[];
  nextId: number;
  hostId: number;
  isLocked: boolean;
  /** So that a player who was away when removed is told. */
  removedKeys: string[];
  setup: Setup;
  /** Counts the games, so that a late move is not taken for one in the next. */
  gameNumber: number;
  game: Game | null;
  result: Result | null;
  showsResult: boolean;
  pingedAt: number;
  /** When a socket last closed. */
  leftAt: number;
  /** When a game last began or a newcomer came. */
  activeAt: number;
}

export interface Letter {
  to: string[];
  message: FromRoom;
}

export interface Outcome<State = Room> {
  room: State;
  /** The host sends these in order, and closes a socket after a refusal. */
  letters: Letter[];
}

export const refusal = (socket: string, reason: Refusal): Letter => ({
  to: [socket],
  message: { type: 'refused', reason },
});

export const quietly = (room: Room): Outcome => ({ room, letters: [] });

export const objecting = (room: Room, { socket }: Line, reason: Objection): Outcome => ({
  room,
  letters: [{ to: [socket], message: { type: 'objection', reason } }],
});

export const memberOf = (room: Room, id: number): Member | undefined =>
  room.members.find((member) => member.id === id);

export const playersOf = (room: Room): Member[] =>
  room.members.filter(({ isDisplay }) => !isDisplay);

export const withMember = (room: Room, id: number, change: Partial<Member>): Room => ({
  ...room,
  members: room.members.map((member) => (member.id === id ? { ...member, ...change } : member)),
});
