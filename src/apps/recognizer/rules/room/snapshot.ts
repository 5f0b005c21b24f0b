// What a device knows of its room, from what the room has told it.
import { GAMES } from '../games/list.ts';
import type { FromRoom, GameView, MemberView, PlayerView, Setup, View } from './protocol.ts';
import { placesOf } from './results.ts';

export interface Snapshot {
  /** The device's own member. */
  id: number;
  setup: Setup;
  view: View;
}

export function follow(snapshot: Snapshot | undefined, message: FromRoom): Snapshot | undefined {
  if (message.type === 'welcome')
    return { id: message.id, setup: message.setup, view: message.view };
  if (!snapshot) return undefined;
  if (message.type === 'setup') return { ...snapshot, setup: message.setup };
  if (message.type === 'view') return { ...snapshot, view: message.view };
  const { game } = snapshot.view;
  if (message.type !== 'progress' || !game) return snapshot;
  const players = game.players.map((one) => (one.id === message.player.id ? message.player : one));
  return { ...snapshot, view: { ...snapshot.view, game: { ...game, players } } };
}

export const isHost = ({ id, view }: Snapshot): boolean => id === view.hostId;

export const mayStart = (room: Snapshot): boolean =>
  isHost(room) || room.id === room.view.standInId;

/** Teams stay as they are while a game runs. */
export const mayChangeTeams = (room: Snapshot): boolean =>
  isHost(room) && room.view.game?.stage !== 'running';

export const memberIn = ({ view }: Snapshot, id?: number | null): MemberView | undefined =>
  view.members.find((member) => member.id === id);

/** Nothing for a display or a latecomer. */
export const ownPlayer = ({ id, view }: Snapshot): PlayerView | undefined =>
  view.game?.players.find((one) => one.id === id && one.role === 'playing' && !one.exit);

/** The game that this device shows: the one under way, or a race that ended while it was away. */
export function liveGame(room: Snapshot): GameView | undefined {
  const { game } = room.view;
  if (!game) return undefined;
  const playsOn =
    game.stage === 'over' && GAMES[game.kind].isSelfPaced && ownPlayer(room)?.timeMs === null;
  return game.stage === 'running' || playsOn ? game : undefined;
}

/** A row of a game's table. One who is absent has no place. */
export type Standing = PlayerView & { place?: number };

/** A game's table as screens show it: from first to last, then the absent, and nobody removed. */
export function standingsOf(game: GameView): Standing[] {
  const absent = game.players.filter(({ role, exit }) => role === 'absent' && !exit);
  return [...placesOf(game), ...absent].filter(({ exit }) => exit !== 'removed');
}
