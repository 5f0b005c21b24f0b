// A tournament is its lot and its results. Who plays whom, and who stands where, follows from those.
import { itemAt, range, sum } from '../../../lib/list.ts';
import { seeded, shuffled } from '../../../lib/random.ts';

export const FORMATS = ['knockout', 'league'] as const;
export type Format = (typeof FORMATS)[number];

export const FEWEST_PLAYERS = 3;
export const MOST_PLAYERS: Record<Format, number> = { knockout: 16, league: 8 };

export interface TieResult {
  /** By side. They are never equal. A forfeit counts as a game lost without a point. */
  scores: [number, number];
  forfeit?: boolean;
}

export interface Tournament {
  format: Format;
  /** A player is a place in this list. */
  names: readonly string[];
  seed: number;
  /** In the order of play. */
  results: readonly TieResult[];
}

export interface Tie {
  /** By side, each undefined until an earlier tie has decided it. A bye has only one side. */
  players: (number | undefined)[];
  /** Its place in the order of play. A bye has none. */
  turn?: number;
  result?: TieResult;
}

const isPlayer = (player: number | undefined): player is number => player !== undefined;

export function winnerOfTie({ players, result }: Tie): number | undefined {
  if (players.length === 1) return players[0];
  return result && players[result.scores[0] > result.scores[1] ? 0 : 1];
}

/** All byes are in the first round, so nobody gets two. */
function firstRound(lot: readonly number[], seed: number): number[][] {
  const tieCount = 2 ** Math.ceil(Math.log2(lot.length)) / 2;
  const ties = range(tieCount).map((tie) => lot.filter((_, place) => place % tieCount === tie));
  return shuffled(ties, seeded(seed, 1));
}

/** One place stays while the others go round it. With an odd number, that place is a rest. */
function leagueRounds(lot: readonly number[]): number[][][] {
  const circle = lot.length % 2 === 0 ? lot.length - 1 : lot.length;
  return range(circle).map((round) => {
    const at = (step: number): number => itemAt(lot, (round + step + circle) % circle);
    const ties = range((circle - 1) / 2).map((step) => [at(step + 1), at(-step - 1)]);
    return circle < lot.length ? [[at(0), itemAt(lot, circle)], ...ties] : ties;
  });
}

/** Every tie, played or not, round by round. */
export function roundsOf({ format, names, seed, results }: Tournament): Tie[][] {
  const lot = shuffled(range(names.length), seeded(seed));
  let turn = 0;
  const tieOf = (players: Tie['players']): Tie =>
    players.length === 1 ? { players } : { players, result: results[turn], turn: turn++ };

  if (format === 'league') return leagueRounds(lot).map((round) => round.map(tieOf));
  let round = firstRound(lot, seed).map(tieOf);
  const rounds = [round];
  while (round.length > 1) {
    const winners = round.map(winnerOfTie);
    round = range(round.length / 2).map((tie) => tieOf(winners.slice(2 * tie, 2 * tie + 2)));
    rounds.push(round);
  }
  return rounds;
}

export function tieCountOf(format: Format, playerCount: number): number {
  return format === 'knockout' ? playerCount - 1 : (playerCount * (playerCount - 1)) / 2;
}

/** Who plays a turn. Nobody, if there is no such turn. */
export function playersAt(tournament: Tournament, turn: number): number[] {
  const ties = roundsOf(tournament).flat();
  return ties.find((tie) => tie.turn === turn)?.players.filter(isPlayer) ?? [];
}

export const isOver = ({ format, names, results }: Tournament): boolean =>
  results.length >= tieCountOf(format, names.length);

export interface Placing {
  player: number;
  /** From 1. Players may share a place. */
  place: number;
  played: number;
  wins: number;
  /** Points taken, less points given away. */
  difference: number;
}

type Tally = Omit<Placing, 'place'>;

function tallyOf(ties: readonly Tie[], player: number): Tally {
  const margins = ties.flatMap(({ players, result }) => {
    if (!result || !players.includes(player)) return [];
    const [first, second] = result.scores;
    return players[0] === player ? first - second : second - first;
  });
  const wins = margins.filter((margin) => margin > 0).length;
  return { player, played: margins.length, wins, difference: sum(margins) };
}

/** Everybody, the best first. A knockout goes by the round that a player has reached. */
export function placingsOf(tournament: Tournament): Placing[] {
  const ties = roundsOf(tournament).flat();
  const tallies = tournament.names.map((_, player) => tallyOf(ties, player));
  const roundsWon = ({ player }: Tally): number =>
    ties.filter((tie) => winnerOfTie(tie) === player).length;

  function isAhead(one: Tally, other: Tally): boolean {
    if (tournament.format === 'knockout') return roundsWon(one) > roundsWon(other);
    if (one.wins !== other.wins) return one.wins > other.wins;
    const level = tallies.filter(({ wins }) => wins === one.wins);
    const meeting = ties.find(({ players }) =>
      level.every(({ player }) => players.includes(player)),
    );
    if (meeting?.result) return one !== other && winnerOfTie(meeting) === one.player;
    return one.difference > other.difference;
  }

  return tallies
    .map((own) => ({ ...own, place: 1 + tallies.filter((other) => isAhead(other, own)).length }))
    .sort((a, b) => a.place - b.place);
}
