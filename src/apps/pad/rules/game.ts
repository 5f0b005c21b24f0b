import {
  isComplete,
  roundCount,
  tableAt,
  type Rules,
  type Sheet,
  type Start,
  type Table,
} from './table.ts';
import type { Player } from './players.ts';
import { BLANK_ROUND, filledIn, type OpenRound, type Round } from './round.ts';

export const STAGES = ['deal', 'guess', 'play', 'results'] as const;
export type Stage = (typeof STAGES)[number];

/** A closed round being entered again. It counts only once it is saved. */
export interface Correction {
  number: number;
  stage: 'guess' | 'results';
  round: Round;
}

/** The table as it is being edited. It counts only once it is saved. */
export interface Draft {
  /** With their names as typed. */
  players: Player[];
  /** Clockwise: those who play this round, and those who arrive. */
  order: number[];
  /** Those in `order` who leave. */
  leaving: number[];
  dealer: number;
  rules: Rules;
}

/** One side of an edit: the position, with either a closed round or the table. */
export interface Edited extends Partial<Pick<Sheet, 'players' | 'changes'>> {
  stage: Stage;
  turn: number;
  round?: Round;
}

/** A correction or a change to the table, once it is saved. */
export interface Edit {
  /** How many rounds were closed when it was made, and whether the game had been ended early. */
  closed: number;
  ended: boolean;
  /** The corrected round's. A change to the table has none. */
  number?: number;
  from: Edited;
  to: Edited;
}

export interface Game extends Sheet {
  /** The round being played, then any later ones that were taken back. */
  ahead: OpenRound[];
  stage: Stage;
  /** In the guess stage, how many guesses are confirmed. */
  turn: number;
  endedEarly: boolean;
  correction?: Correction;
  draft?: Draft;
  /** The edits that Take back can undo, and those that it has undone. The latest is last. */
  done?: Edit[];
  undone?: Edit[];
  /** Each entry that was changed or removed, once a time. A copy that still has it is outdated. */
  replaced?: string[];
  /** Copies that conflict with this one. They count nowhere unless they are chosen. */
  rivals?: Game[];
  /** How many rounds were closed when its link was last shown. */
  handedOver?: number;
}

/** Where a game stands: what its screen shows. */
export interface Position {
  stage: Stage | 'final';
  table: Table;
  round: OpenRound;
  /** Present only while the guesses are made one by one. */
  turn?: number;
}

export const firstStage = ({ quick }: Rules): Stage => (quick ? 'guess' : 'deal');

/** The table of the round being played. */
export const openTable = (sheet: Sheet): Table => tableAt(sheet, sheet.rounds.length + 1);

export function newGame({ players, rules, kind }: Start, id: number, now: number): Game {
  return {
    id,
    startedAt: now,
    changedAt: now,
    players,
    rules,
    kind,
    changes: [],
    rounds: [],
    ahead: [],
    stage: firstStage(rules),
    turn: 0,
    endedEarly: false,
  };
}

export const isOver = (game: Game): boolean => game.endedEarly || isComplete(game);

export const isUnderWay = (game: Game): boolean => !isOver(game);

/** Whether its link was shown, and no round has been closed here since. */
export const isHandedOver = (game: Game): boolean =>
  isUnderWay(game) && game.rounds.length <= (game.handedOver ?? -1);

/** A game at its final standings, from its sheet alone. */
export function finishedGame(sheet: Sheet): Game {
  const stage = firstStage(openTable(sheet).rules);
  return { ...sheet, ahead: [], stage, turn: 0, endedEarly: !isComplete(sheet) };
}

export function positionOf(game: Game): Position {
  const { correction, ahead, stage, turn } = game;
  const open = openTable(game);
  if (correction) {
    const { number, stage, round } = correction;
    return { stage, round, table: tableAt(game, number) };
  }
  if (isOver(game)) return { stage: 'final', table: open, round: BLANK_ROUND };
  const round = ahead[0] ?? BLANK_ROUND;
  return { stage, table: open, round, turn: stage === 'guess' ? turn : undefined };
}

/** The stages that the round on show goes through. */
export function stagesOf(game: Game): readonly Stage[] {
  return game.correction || openTable(game).rules.quick ? ['guess', 'results'] : STAGES;
}

export function percentDone(game: Game): number {
  if (isOver(game)) return 100;
  const rounds = game.rounds.length + STAGES.indexOf(game.stage) / STAGES.length;
  return Math.round((100 * rounds) / roundCount(game));
}

/** The number of the round being corrected, if something in it has been changed. */
export function editedRound({ correction, ...game }: Game): number | undefined {
  if (!correction) return undefined;
  const table = tableAt(game, correction.number);
  const textOf = (round = BLANK_ROUND): string => JSON.stringify(filledIn(round, table));
  const isEdited = textOf(correction.round) !== textOf(game.rounds[correction.number - 1]);
  return isEdited ? correction.number : undefined;
}
