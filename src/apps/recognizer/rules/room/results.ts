// What a game has come to: its places, its winners, and its entry in the host's report.
import { shownMs } from '#lib/duration.ts';
import { sum } from '#lib/list.ts';
import { GAMES } from '../games/list.ts';
import { NO_ANSWERS } from '../misses.ts';
import type { Player, RoomGame } from '../report.ts';
import type { GameView, PlayerView } from './protocol.ts';

export type Placed = PlayerView & { place: number };

const compare = (a: PlayerView, b: PlayerView): number =>
  b.score - a.score || shownMs(a.timeMs ?? 0) - shownMs(b.timeMs ?? 0);

/** Those who take part, from first to last. Equals share a place. */
export function placesOf({ players }: GameView): Placed[] {
  const sorted = players.filter(({ role }) => role === 'playing').sort(compare);
  return sorted.map((player) => ({
    ...player,
    place: 1 + sorted.findIndex((other) => compare(player, other) === 0),
  }));
}

export const hasTeams = ({ players }: GameView): boolean =>
  players.some(({ team }) => team !== undefined);

/**
 * The points that each player brings their team. A race gives them by place, 1 for the last, since
 * one slow time would sink a team, and a racer who has not finished has none.
 */
export function withTeamPoints(game: GameView): (Placed & { points: number })[] {
  const placed = placesOf(game);
  const { isSelfPaced } = GAMES[game.kind];
  return placed.map((player) => ({
    ...player,
    points: isSelfPaced && player.score > 0 ? placed.length + 1 - player.place : player.score,
  }));
}

export interface TeamResult {
  team: number;
  points: number;
  /** Its players who take part. */
  size: number;
  /** Points a player, so that a larger team is no better off. */
  score: number;
  place: number;
}

/** The teams that take part, from first to last. Equals share a place. */
export function teamsOf(game: GameView): TeamResult[] {
  const players = withTeamPoints(game);
  const teams = [...new Set(players.flatMap(({ team }) => team ?? []))].map((team) => {
    const brought = players.filter((one) => one.team === team).map(({ points }) => points);
    const [points, size] = [sum(brought), brought.length];
    return { team, points, size, score: points / size };
  });
  return teams
    .map((one) => ({ ...one, place: 1 + teams.filter(({ score }) => score > one.score).length }))
    .sort((a, b) => a.place - b.place || a.team - b.team);
}

const isFirst = ({ place, score }: { place: number; score: number }): boolean =>
  place === 1 && score > 0;

/** With teams, all who played for the winning one. */
export function winnersOf(game: GameView): Placed[] {
  if (game.stage === 'running') return [];
  if (!hasTeams(game)) return placesOf(game).filter(isFirst);
  const best = teamsOf(game).filter(isFirst);
  return placesOf(game).filter((player) => best.some(({ team }) => team === player.team));
}

const reported = ({ id, name, look, exit }: PlayerView): Player => ({ id, name, look, exit });

/** Nothing for a game in which nobody has pressed. `clockAheadMs` turns the room's time into the time of day. */
export function reportEntryOf(
  game: GameView,
  { code, openedAt }: Pick<RoomGame, 'code' | 'openedAt'>,
  clockAheadMs: number,
): RoomGame | undefined {
  const { number, kind, length, deck, players, list = { items: [] } } = game;
  if (players.every(({ score, wrongPresses }) => score + wrongPresses === 0)) return undefined;
  const placed = placesOf(game).filter(({ tookPart }) => tookPart);
  // The removed come last, and never first.
  const place = Math.max(1, placed.length) + 1;
  const unplaced = players
    .filter(({ role }) => role === 'unplaced')
    .map((one) => ({ ...one, place }));
  const winnerIds = winnersOf(game).map(({ id }) => id);
  return {
    code,
    openedAt,
    number,
    kind,
    length,
    deck,
    list,
    startedAt: Math.round(game.startsAt + clockAheadMs),
    isFinished: game.stage !== 'running',
    scores: [...placed, ...unplaced].map((one) => {
      const { place, score, wrongPresses, timeMs, fastestMs, answers = NO_ANSWERS } = one;
      const made = { place, finds: score, wrongPresses, timeMs, fastestMs, answers };
      const ofTeam = hasTeams(game) && { hasTeamWon: winnerIds.includes(one.id) };
      return { ...reported(one), ...made, ...ofTeam };
    }),
    absent: players.filter(({ tookPart }) => !tookPart).map(reported),
  };
}
