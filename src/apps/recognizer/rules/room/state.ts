// A room as plain data, which a server can store. Times are milliseconds on the server's clock.
import type { Answers, ItemList } from '../misses.ts';
import type { FromRoom, GameView, MemberView, PlayerView, Refusal, Setup } from './protocol.ts';
import type { Rounds } from './rounds.ts';

export interface Member extends Omit<MemberView, 'wins'> {
  key: string;
  /** When they last came or went away. */
  since: number;
}

/** Somebody who waits for the host's permission to join, or to take over an away member's seat. */
export interface Applicant {
  id: number;
  key: string;
  name: string;
  wantsSeat: boolean;
}

/** The open socket of a member or an applicant. */
export interface Connection {
  socket: string;
  id: number;
  missedPings: number;
  /** The latest few round trips. */
  tripsMs: number[];
}

export interface Player extends Pick<
  PlayerView,
  'id' | 'name' | 'look' | 'team' | 'exit' | 'tookPart' | 'wrongPresses'
> {
  isUnplaced: boolean;
  answers: Answers;
}

export interface Game extends Omit<GameView, 'round' | 'players'> {
  list: ItemList;
  rounds: Rounds;
  /** The first `seatCount` have the seat of their index. The rest came late. */
  players: Player[];
  seatCount: number;
  movedAt: number;
}

export interface Room {
  /** In the order in which they joined. */
  members: Member[];
  applicants: Applicant[];
  connections: Connection[];
  /** Keys that have no seat any longer, so that a device that returns is told why. */
  formerKeys: { key: string; id: number; name: string; reason: 'left' | 'removed' | 'moved' }[];
  nextId: number;
  hostId: number;
  standInId: number | null;
  isLocked: boolean;
  /** After a removal, each newcomer waits for the host. */
  hasRemoved: boolean;
  teamCount: number;
  /** Whether a player has been moved since the teams were drawn. */
  hasTeamsByHand: boolean;
  setup: Setup;
  /** The one under way, or else the latest, for which late finds still count. */
  game: Game | null;
  showsResult: boolean;
  /** A member's id for each win in the games before that one. */
  winnerIds: number[];
  /** Earlier games that the host's device has not yet confirmed as saved. */
  unsaved: GameView[];
  pingedAt: number;
  /** The time of the latest ping that the host answered. Their device has all that came before. */
  hostHeardAt: number;
  /** When a socket last closed. */
  leftAt: number;
  /** When a game last began, a newcomer came, or the host returned for games that were held. */
  activeAt: number;
}

export interface Outgoing {
  to: string[];
  message: FromRoom;
}

export interface Outcome<State = Room> {
  room: State;
  /** The server sends these in order, and closes a socket after a refusal. */
  messages: Outgoing[];
}

export const refusal = (socket: string, reason: Refusal): Outgoing => ({
  to: [socket],
  message: { type: 'refused', reason },
});

export const quietly = (room: Room): Outcome => ({ room, messages: [] });

/** One change after another, with the messages of both. */
export function andThen(first: Outcome, change: (room: Room) => Outcome): Outcome {
  const { room, messages } = change(first.room);
  return { room, messages: [...first.messages, ...messages] };
}

export const memberOf = (room: Room, id: number | null): Member | undefined =>
  room.members.find((member) => member.id === id);

export const connectionOf = (room: Room, id: number): Connection | undefined =>
  room.connections.find((connection) => connection.id === id);

export const playersOf = (room: Room): Member[] =>
  room.members.filter(({ isDisplay }) => !isDisplay);

export const withMember = (room: Room, id: number, change: Partial<Member>): Room => ({
  ...room,
  members: room.members.map((member) => (member.id === id ? { ...member, ...change } : member)),
});
