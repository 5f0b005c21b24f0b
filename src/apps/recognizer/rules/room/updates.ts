// What a room's members are told, from how it has changed.
import { hardestIn, missesOf } from './answers.ts';
import { gameView, isRunning } from './play.ts';
import type { FromRoom, GameView, PlayerView, View } from './protocol.ts';
import { winnersOf } from './results.ts';
import { memberOf, type Connection, type Game, type Outgoing, type Room } from './state.ts';

/** The game whose ending is on show. */
const endedGame = ({ game, showsResult }: Room): Game | null =>
  showsResult && !isRunning(game) ? game : null;

/** The host is told everything, for the report. */
function hostView(room: Room, now: number): View {
  const { hostId, standInId, isLocked, teamCount, hasTeamsByHand, showsResult, unsaved } = room;
  const game = room.game && gameView(room, room.game);
  const winnerIds = [...room.winnerIds, ...(game ? winnersOf(game) : []).map(({ id }) => id)];
  // Field by field, so that no key can slip through.
  const members = room.members.map(({ id, name, look, team, isDisplay, isAway }) => {
    const wins = winnerIds.filter((winner) => winner === id).length;
    return { id, name, look, team, isDisplay, isAway, wins };
  });
  const applicants = room.applicants.map(({ id, name, wantsSeat }) => ({ id, name, wantsSeat }));
  const ended = endedGame(room);
  const ending = { showsResult, hardest: ended ? hardestIn(ended) : [], ownMisses: [] };
  return {
    now,
    hostId,
    standInId,
    isLocked,
    teamCount,
    hasTeamsByHand,
    members,
    game,
    ...ending,
    applicants,
    unsaved,
  };
}

/** Guests learn nothing of what a player missed. A removed player keeps their seat, but no name. */
const forGuests = (player: PlayerView): PlayerView => ({
  ...player,
  name: player.exit === 'removed' ? '' : player.name,
  answers: undefined,
});

function guestView(view: View): View {
  const game = view.game && {
    ...view.game,
    players: view.game.players.map(forGuests),
    list: undefined,
  };
  return { ...view, game, applicants: [], unsaved: [] };
}

/** One member's share of the host's view. */
function viewOf(room: Room, id: number, whole: View): View {
  const view = id === room.hostId ? whole : guestView(whole);
  const ended = endedGame(room);
  return ended ? { ...view, ownMisses: missesOf(ended, id) } : view;
}

export const viewFor = (room: Room, id: number, now: number): View =>
  viewOf(room, id, hostView(room, now));

const SEEN = ['members', 'applicants', 'hostId', 'standInId', 'isLocked', 'showsResult'] as const;
const MOVED = ['score', 'wrongPresses', 'tookPart'] as const;

interface Moved {
  player: PlayerView;
  /** False if only their answers have changed. */
  isPublic: boolean;
}

const outlineOf = ({ number, stage, round, players }: GameView): string =>
  JSON.stringify([number, stage, round.number, players.map(({ exit }) => exit)]);

/**
 * The players who have moved, if nothing else has changed. Forty racers find a symbol forty times a
 * second: too often to send everybody the whole view.
 */
function movedPlayers(before: Room, after: Room): Moved[] | undefined {
  if (SEEN.some((field) => before[field] !== after[field])) return undefined;
  if (before.game === after.game) return [];
  // A late move can change who has won.
  if (!before.game || after.game?.stage !== 'running') return undefined;
  const [was, is] = [gameView(before, before.game), gameView(after, after.game)];
  if (outlineOf(was) !== outlineOf(is)) return undefined;
  return is.players.flatMap((player, seat) => {
    const isPublic = MOVED.some((field) => player[field] !== was.players[seat]?.[field]);
    return isPublic || player.answers !== was.players[seat]?.answers ? { player, isPublic } : [];
  });
}

const tell = (connections: Connection[], message: FromRoom): Outgoing => ({
  to: connections.map(({ socket }) => socket),
  message,
});

function changes(before: Room, after: Room, told: Connection[], now: number): Outgoing[] {
  const host = told.filter(({ id }) => id === after.hostId);
  const guests = told.filter(({ id }) => id !== after.hostId);
  const moved = movedPlayers(before, after);
  if (moved) {
    return moved.flatMap(({ player, isPublic }) => [
      tell(host, { type: 'progress', player }),
      ...(isPublic ? [tell(guests, { type: 'progress', player: forGuests(player) })] : []),
    ]);
  }
  const view = hostView(after, now);
  if (endedGame(after))
    return told.map((one) => tell([one], { type: 'view', view: viewOf(after, one.id, view) }));
  return [
    tell(host, { type: 'view', view }),
    tell(guests, { type: 'view', view: guestView(view) }),
  ];
}

function welcome(room: Room, { socket, id }: Connection, now: number): Outgoing[] {
  // The ping comes first, so that drawing the room is not counted as part of the round trip.
  const messages: FromRoom[] = [
    { type: 'ping', at: now },
    { type: 'welcome', id, setup: room.setup, view: viewFor(room, id, now) },
  ];
  return messages.map((message) => ({ to: [socket], message }));
}

/** A socket that has only now got its seat is told everything, and the others what has changed. */
export function updates(before: Room | undefined, after: Room, now: number): Outgoing[] {
  const seated = after.connections.filter(({ id }) => memberOf(after, id));
  const wasSeated = ({ socket, id }: Connection): boolean =>
    !!before &&
    !!memberOf(before, id) &&
    before.connections.some((one) => one.socket === socket && one.id === id);
  const entrants = before?.members === after.members ? [] : seated.filter((one) => !wasSeated(one));
  const others = seated.filter((one) => !entrants.includes(one));
  const isNewSetup = before && before.setup !== after.setup;
  return [
    ...(isNewSetup ? [tell(others, { type: 'setup', setup: after.setup })] : []),
    ...(before ? changes(before, after, others, now) : []),
    ...entrants.flatMap((entrant) => welcome(after, entrant, now)),
  ];
}
