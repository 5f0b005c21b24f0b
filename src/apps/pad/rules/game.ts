import type { Player } from './players.ts';
import { blankRound, roundsFor, type HouseRules, type Round } from './round.ts';

export const STAGES = ['deal', 'guess', 'play', 'results'] as const;
type Stage = (typeof STAGES)[number];

/** What is written down of a game, and kept once it is over. */
export interface Sheet {
  id: number;
  startedAt: number;
  changedAt: number;
  /** Clockwise, from the first dealer. */
  players: Player[];
  rules: HouseRules;
  /** The closed rounds. */
  rounds: Round[];
}

/** A closed round being entered again. It counts only once it passes the checks and is saved. */
export interface Correction {
  number: number;
  stage: 'guess' | 'results';
  round: Round;
}

export interface Game extends Sheet {
  /** The round being played, as far as it is entered. */
  open: Round;
  stage: Stage;
  /** In the guess stage, how many guesses are confirmed. */
  turn: number;
  endedEarly: boolean;
  correction?: Correction;
}

/** Where a game stands: what its screen shows. */
export interface Spot {
  number: number;
  stage: Stage | 'final';
  round: Round;
  /** Absent in a correction, where any guess may be changed. */
  turn?: number;
}

/** How a round begins. */
export function opening(seats: number, rules: HouseRules): Pick<Game, 'open' | 'stage' | 'turn'> {
  return { open: blankRound(seats), stage: rules.quick ? 'guess' : 'deal', turn: 0 };
}

export function newGame(
  { players, rules }: Pick<Sheet, 'players' | 'rules'>,
  id: number,
  now: number,
): Game {
  return {
    id,
    startedAt: now,
    changedAt: now,
    players,
    rules,
    rounds: [],
    ...opening(players.length, rules),
    endedEarly: false,
  };
}

export const isComplete = ({ players, rounds }: Sheet): boolean =>
  rounds.length >= roundsFor(players.length);

export const isOver = (game: Game): boolean => game.endedEarly || isComplete(game);

export const underWay = (game: Game | undefined): Game | undefined =>
  game && !isOver(game) ? game : undefined;

export function spotOf(game: Game): Spot {
  const { correction, rounds, open, stage, turn } = game;
  if (correction) return correction;
  if (isOver(game)) return { number: rounds.length, stage: 'final', round: open };
  return { number: rounds.length + 1, stage, round: open, turn };
}

/** The stages that the round on show goes through. */
export function stagesOf({ rules, correction }: Game): readonly Stage[] {
  return rules.quick || correction ? ['guess', 'results'] : STAGES;
}

export function percentDone(game: Game | undefined): number {
  if (!game) return 0;
  if (isOver(game)) return 100;
  const rounds = game.rounds.length + STAGES.indexOf(game.stage) / STAGES.length;
  return Math.round((100 * rounds) / roundsFor(game.players.length));
}

/** Equal for two games that stand at the same spot, whatever is entered there. */
export function spotKey(game: Game): string {
  const { number, stage, turn } = spotOf(game);
  return [game.id, number, stage, turn].join();
}

export function sheetOf({ id, startedAt, changedAt, players, rules, rounds }: Game): Sheet {
  return { id, startedAt, changedAt, players, rules, rounds };
}

/** A game with no closed round leaves nothing to keep. */
export function endEarly(game: Game): Game | undefined {
  if (game.rounds.length === 0) return undefined;
  return { ...game, endedEarly: !isComplete(game), correction: undefined };
}

/** Which game to go on with when another turns up, from a backup or from the address. */
export function preferred(mine: Game | undefined, theirs: Game | undefined): Game | undefined {
  if (!mine || !theirs) return mine ?? theirs;
  if (mine.id !== theirs.id && !isOver(mine)) return mine;
  return theirs.changedAt > mine.changedAt ? theirs : mine;
}
