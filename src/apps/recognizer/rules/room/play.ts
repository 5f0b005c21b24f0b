// A room's game, whichever it is: its start, its moves, who took part, and its end.
import { GAMES } from '../games/list.ts';
import { NO_ANSWERS } from '../misses.ts';
import { listOf, withPicks, withSeen } from './answers.ts';
import {
  COUNTDOWN_MS,
  HELD_MS,
  LONGEST_FAIR_WAIT_MS,
  MOST_UNSAVED_GAMES,
  STALLED_MS,
} from './limits.ts';
import type { GameView, Move, PlayerView } from './protocol.ts';
import { winnersOf } from './results.ts';
import {
  endRound,
  newFinds,
  roundEndsAt,
  roundOf,
  scoresOf,
  startRounds,
  withMove,
  withoutClaim,
  type Presence,
  type Score,
} from './rounds.ts';
import {
  connectionOf,
  memberOf,
  playersOf,
  type Game,
  type Member,
  type Player,
  type Room,
} from './state.ts';

export const isRunning = (game: Game | null): game is Game => game?.stage === 'running';

function asPlayer({ id, name, look, team }: Member): Player {
  return {
    id,
    name,
    look,
    team,
    wrongPresses: 0,
    tookPart: false,
    isUnplaced: false,
    answers: NO_ANSWERS,
  };
}

const isHere = (room: Room, { id, exit }: Player): boolean =>
  !exit && memberOf(room, id)?.isAway === false;

function playerView(room: Room, game: Game, player: Player, score?: Score): PlayerView {
  const { id, name, look, team, exit, wrongPresses, tookPart, isUnplaced, answers } = player;
  const earlierWins = room.winnerIds.filter((winner) => winner === id).length;
  const known = { id, name, look, team, exit, tookPart, wrongPresses, earlierWins, answers };
  if (!score) return { ...known, role: 'watching', score: 0, timeMs: null, fastestMs: null };
  const isIn = tookPart || (game.stage === 'running' && isHere(room, player));
  const role = !isIn ? 'absent' : isUnplaced ? 'unplaced' : 'playing';
  return { ...known, role, ...score };
}

/** The whole game, with the players who were removed. */
export function gameView(room: Room, game: Game): GameView {
  const { number, kind, length, deck, seed, startsAt, stage, list } = game;
  const [round, scores] = [roundOf(game.rounds), scoresOf(game.rounds)];
  const players = game.players.map((player, seat) => playerView(room, game, player, scores[seat]));
  return { number, kind, length, deck, seed, startsAt, stage, round, players, list };
}

/** Those who are away get a seat too: they may be back before the countdown ends. */
export function start(room: Room, seed: number, now: number): Room {
  const { kind, length, deck } = room.setup;
  const players = playersOf(room).map(asPlayer);
  const startsAt = now + COUNTDOWN_MS;
  const past = room.game ? [gameView(room, room.game)] : [];
  return {
    ...room,
    game: {
      number: (room.game?.number ?? 0) + 1,
      kind,
      length,
      deck: deck.kind === 'own' ? { kind: 'own', name: deck.name } : deck,
      list: listOf(deck),
      seed,
      startsAt,
      stage: 'running',
      rounds: startRounds(room.setup, seed, players.length, startsAt),
      players,
      seatCount: players.length,
      movedAt: startsAt,
    },
    showsResult: true,
    winnerIds: [...room.winnerIds, ...past.flatMap(winnersOf).map(({ id }) => id)],
    unsaved: [...room.unsaved, ...past].slice(-MOST_UNSAVED_GAMES),
    activeAt: now,
  };
}

/** Until when the room waits for its host, if it has anything that their report may lack. */
export const heldUntil = ({ game, unsaved, hostHeardAt }: Room): number =>
  game && (unsaved.length > 0 || game.movedAt >= hostHeardAt) ? game.movedAt + HELD_MS : -Infinity;

const withPlayer = (game: Game, id: number, change: Partial<Player>): Game => ({
  ...game,
  players: game.players.map((player) => (player.id === id ? { ...player, ...change } : player)),
});

/** The seat in which a member may move, once the cards have turned. */
function seatOf(game: Game, id: number, now: number): { seat: number; player: Player } | undefined {
  const seat = game.players.findIndex((player) => player.id === id && !player.exit);
  const player = game.players[seat];
  return player && seat < game.seatCount && now >= game.startsAt ? { seat, player } : undefined;
}

/** Notes that a member's device is there while the game is played. */
export function attend(room: Room, id: number, now: number): Room {
  const { game } = room;
  if (!isRunning(game) || seatOf(game, id, now)?.player.tookPart !== false) return room;
  return { ...room, game: withPlayer(game, id, { tookPart: true }) };
}

/** A move counts until the next game starts: it may have been made while the connection was down. */
export function move(room: Room, id: number, made: Move, now: number): Room {
  const { game } = room;
  const seated = game?.number === made.game && seatOf(game, id, now);
  if (!game || !seated) return room;
  const isOpen = game.stage === 'running' || GAMES[game.kind].isSelfPaced;
  const rounds = isOpen
    ? withMove(game.rounds, room.setup.deck, seated.seat, made, now)
    : game.rounds;
  const wrongPresses = Math.max(seated.player.wrongPresses, made.wrongPresses);
  const finds = rounds === game.rounds ? [] : newFinds(game.rounds, seated.seat, made);
  const answers = withPicks(game, seated.player.answers, finds, made.wrongPicks);
  const isKnown = wrongPresses === seated.player.wrongPresses && answers === seated.player.answers;
  if (rounds === game.rounds && isKnown) return room;
  const moved = withPlayer(game, id, { tookPart: true, wrongPresses, answers });
  return { ...room, game: { ...moved, rounds, movedAt: now } };
}

/** Ends the game as it stands. */
export function end(room: Room, stage: 'over' | 'closed'): Room {
  const { game } = room;
  if (!game) return room;
  const players = game.players.map((player) =>
    game.stage === 'running' && isHere(room, player) ? { ...player, tookPart: true } : player,
  );
  return { ...room, game: { ...game, players, stage } };
}

/** A newcomer watches, and is absent from this game in the report. */
export function withLatecomer(room: Room, member: Member): Room {
  const { game } = room;
  if (!game || game.players.some(({ id }) => id === member.id)) return room;
  // Latecomers who have gone again are dropped, so that the list cannot grow without end.
  const kept = game.players.filter(({ exit }, seat) => seat < game.seatCount || !exit);
  return { ...room, game: { ...game, players: [...kept, asPlayer(member)] } };
}

/** Who leaves keeps their place. Who is removed loses it, unless the podium is already past. */
export function withExit(room: Room, id: number, exit: 'left' | 'removed'): Room {
  const seat = room.game?.players.findIndex((player) => player.id === id) ?? -1;
  if (!room.game || seat < 0) return room;
  const game = withPlayer(room.game, id, {
    exit,
    isUnplaced: exit === 'removed' && room.showsResult,
  });
  const rounds =
    exit === 'removed' ? withoutClaim(game.rounds, room.setup.deck, seat) : game.rounds;
  return { ...room, game: { ...game, rounds } };
}

function presenceOf(room: Room, { id, exit }: Player): Presence {
  const member = exit ? undefined : memberOf(room, id);
  const tripsMs = connectionOf(room, id)?.tripsMs ?? [];
  return {
    status: !member ? 'gone' : member.isAway ? 'away' : 'here',
    since: member?.since ?? 0,
    // A connection that has not been measured yet may be the slowest.
    tripMs: tripsMs.length > 0 ? Math.max(...tripsMs) : LONGEST_FAIR_WAIT_MS,
  };
}

/** When the game's own rules move it on, and when it ends for want of players or of a host. */
function deadlinesOf(room: Room): { advancesAt: number; endsAt: number } {
  const { game } = room;
  if (!isRunning(game)) return { advancesAt: Infinity, endsAt: Infinity };
  const seats = game.players.slice(0, game.seatCount).map((player) => presenceOf(room, player));
  const advancesAt = roundEndsAt(game.rounds, seats);
  if (seats.every(({ status }) => status === 'gone')) return { advancesAt, endsAt: -Infinity };
  const [host, standIn] = [memberOf(room, room.hostId), memberOf(room, room.standInId)];
  const stalledFrom =
    host && standIn ? Math.max(game.movedAt, host.since, standIn.since) : Infinity;
  return { advancesAt, endsAt: stalledFrom + STALLED_MS };
}

export const gameDueAt = (room: Room): number => Math.min(...Object.values(deadlinesOf(room)));

/** Everybody who is there has met the symbol of a point, whether or not they pressed. */
function havingSeen(room: Room, game: Game, symbol: string): Player[] {
  return game.players.map((player, seat) =>
    seat < game.seatCount && isHere(room, player)
      ? { ...player, answers: withSeen(game, player.answers, symbol) }
      : player,
  );
}

/** Does what is due in the game. */
export function advance(room: Room, now: number): Room {
  const { advancesAt, endsAt } = deadlinesOf(room);
  if (!room.game || now < Math.min(advancesAt, endsAt)) return room;
  const { rounds, isOver } = endRound(room.game.rounds, room.setup.deck, now);
  const point = rounds.point !== room.game.rounds.point && rounds.point;
  const players = point ? havingSeen(room, room.game, point.symbol) : room.game.players;
  const moved = { ...room, game: { ...room.game, rounds, players, movedAt: now } };
  return isOver || now >= endsAt ? end(moved, 'over') : moved;
}
