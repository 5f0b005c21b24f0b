// What the two games share: their start, their moves and their result.
import { winnerOf } from '../table.ts';
import { lanesOfFirst, press, settle, settlesAt, startFirst } from './first.ts';
import { COUNTDOWN_MS } from './limits.ts';
import { placed } from './places.ts';
import { goalOf, type Lane, type Move } from './protocol.ts';
import { found, raceEndsAt, startRace } from './race.ts';
import { memberOf, playersOf, type Game, type Room } from './state.ts';

/** Those who are away get a seat too: they may be back before the countdown ends. */
export function start(room: Room, seed: number, now: number): Room {
  const begin = room.setup.kind === 'first' ? startFirst : startRace;
  const ids = playersOf(room).map(({ id }) => id);
  const game = begin(room.setup, ids, seed, now + COUNTDOWN_MS);
  return { ...room, game, gameNumber: room.gameNumber + 1, showsResult: false, activeAt: now };
}

export const turnsAt = (game: Game): number =>
  game.kind === 'race' ? game.startsAt : (game.table.turnedAt ?? Infinity);

/** The lanes of the players who are still in the room. */
export const lanesOf = (room: Room, game: Game): Lane[] =>
  (game.kind === 'race' ? game.lanes : lanesOfFirst(game)).filter(({ id }) => memberOf(room, id));

export function move(room: Room, id: number, made: Move, now: number): Room {
  const { game, setup } = room;
  if (!game || made.game !== room.gameNumber || now < turnsAt(game)) return room;
  if (game.kind === 'race' && made.type === 'found')
    return { ...room, game: found(game, id, made) };
  if (game.kind === 'first' && made.type === 'press') {
    return { ...room, game: press(game, setup, id, made, now) };
  }
  return room;
}

/** Ends the game as it stands. One in which nobody has scored leaves no result. */
export function end(room: Room): Room {
  if (!room.game) return room;
  const { kind } = room.game;
  const lanes = placed(kind, lanesOf(room, room.game));
  if (lanes.every(({ score }) => score === 0)) return { ...room, game: null };
  const members = room.members.map((member) => {
    const place = lanes.find(({ id }) => id === member.id)?.place;
    if (!place) return member;
    return { ...member, games: member.games + 1, wins: member.wins + Number(place === 1) };
  });
  const placings = lanes.flatMap((lane) =>
    members
      .filter(({ id }) => id === lane.id)
      .map(({ name, look, wins, games }) => ({ ...lane, name, look, wins, games })),
  );
  const result = { number: room.gameNumber, kind, goal: goalOf(room.setup), placings };
  return { ...room, members, game: null, result, showsResult: true };
}

function isDeserted({ members }: Room, game: Game): boolean {
  const ids = game.kind === 'first' ? game.ids : game.lanes.map(({ id }) => id);
  return !members.some(({ id }) => ids.includes(id));
}

/** When the game moves on by itself. */
export function gameDueAt(room: Room): number {
  const { game, members, lines } = room;
  if (!game) return Infinity;
  if (isDeserted(room, game)) return -Infinity;
  return game.kind === 'race' ? raceEndsAt(game, members) : settlesAt(game, lines);
}

export function moveOn(room: Room, now: number): Room {
  if (room.game?.kind !== 'first' || isDeserted(room, room.game)) return end(room);
  const game = settle(room.game, room.setup, now);
  return winnerOf(game.table) === undefined ? { ...room, game } : end({ ...room, game });
}

/** Takes back the claim of a player who has left, which could else win them the game. */
export function withoutClaimOf(room: Room, id: number): Room {
  const { game } = room;
  if (game?.kind !== 'first') return room;
  const claims = game.table.claims.filter(({ seat }) => game.ids[seat] !== id);
  const claimedAt = claims.length > 0 ? game.claimedAt : null;
  return { ...room, game: { ...game, table: { ...game.table, claims }, claimedAt } };
}
