import { itemAt } from '#lib/list.ts';
import { lastEdit, redoAll, undoEdit, withEdit, withoutUndone } from './edits.ts';
import { firstStage, isOver, openTable, positionOf, type Correction, type Game } from './game.ts';
import { BLANK_ROUND, filledIn, forbiddenGuess, guessOf, tricksAddUp } from './round.ts';
import { surplusOf, withCount, type OpenRound } from './round.ts';
import { dealerOf, guessOrder, isComplete, tableAt } from './table.ts';

/** Replaces the round that is shown. */
function withRound(game: Game, round: OpenRound): Game {
  if (game.correction) return { ...game, correction: { ...game.correction, round } };
  return { ...game, ahead: [round, ...game.ahead.slice(1)] };
}

function enter(game: Game, list: 'guesses' | 'tricks', player: number, count: number): Game {
  const { stage, table, round } = positionOf(game);
  if (stage === 'final' || count < 0 || count > table.cards) return game;
  // The tricks on Results are the ones entered, so from here on no guess may move them.
  const base = stage === 'results' ? { ...round, ...filledIn(round, table) } : round;
  return withRound(game, { ...base, [list]: withCount(base[list], player, count) });
}

export const setGuess = (game: Game, player: number, guess: number): Game =>
  enter(game, 'guesses', player, guess);

export const setTricks = (game: Game, player: number, tricks: number): Game =>
  enter(game, 'tricks', player, tricks);

/** The player whose turn it is to guess. */
export function guesser(game: Game): number | undefined {
  const { table, turn } = positionOf(game);
  return turn === undefined ? undefined : guessOrder(table)[turn];
}

/** Whether the dealer is guessing for the first time. Only then is a guess forbidden. */
export function isLastGuess(game: Game): boolean {
  const { table, round } = positionOf(game);
  return !round.reached && guesser(game) === dealerOf(table);
}

export function barredGuess(game: Game): number | undefined {
  const { table, round } = positionOf(game);
  return isLastGuess(game) ? forbiddenGuess(round, table) : undefined;
}

/** Whether guesses that were changed afterwards add up, against the table's rule. */
export function bendsRule(game: Game): boolean {
  const { stage, table, round, turn } = positionOf(game);
  const isMade =
    turn === undefined ? stage !== 'deal' && stage !== 'final' : Boolean(round.reached);
  return isMade && !table.rules.evenGuesses && surplusOf(round, table) === 0;
}

export function canGoOn(game: Game): boolean {
  const { stage, table, round } = positionOf(game);
  if (stage === 'results') return tricksAddUp(round, table);
  return stage !== 'final' && barredGuess(game) !== guessOf(round, table, dealerOf(table));
}

function goOnCorrecting(game: Game, correction: Correction): Game {
  const { number, stage, round } = correction;
  if (stage === 'guess') return { ...game, correction: { ...correction, stage: 'results' } };
  const rounds = game.rounds.map((closed, index) => (index === number - 1 ? round : closed));
  return withEdit(game, { ...game, rounds, correction: undefined }, number);
}

function confirmGuess(game: Game): Game {
  const { table, round } = positionOf(game);
  const player = itemAt(guessOrder(table), game.turn);
  // It is not cut to the hand, which grows again if a change to the table is done again.
  const guesses = withCount(round.guesses, player, round.guesses[player] ?? 0);
  if (player !== dealerOf(table)) {
    return { ...withRound(game, { ...round, guesses }), turn: game.turn + 1 };
  }
  const guessed = withRound(game, { ...round, guesses, reached: round.reached ?? 'guessed' });
  return { ...guessed, stage: table.rules.quick ? 'results' : 'play', turn: 0 };
}

function closeRound(game: Game): Game {
  const table = openTable(game);
  return {
    ...game,
    rounds: [...game.rounds, filledIn(game.ahead[0] ?? BLANK_ROUND, table)],
    ahead: game.ahead.slice(1),
    stage: firstStage(tableAt(game, table.number + 1).rules),
    turn: 0,
  };
}

function nextStep(game: Game): Game {
  switch (game.stage) {
    case 'deal':
      return { ...game, stage: 'guess' };
    case 'guess':
      return confirmGuess(game);
    case 'play':
      return { ...game, stage: 'results' };
    case 'results':
      return closeRound(game);
  }
}

/** What the main button does. */
export function goOn(game: Game): Game {
  if (!canGoOn(game)) return game;
  if (game.correction) return goOnCorrecting(game, game.correction);
  return redoAll(nextStep(withoutUndone(game)));
}

/** Enters a guess for the player whose turn it is, and confirms it. */
export function guessAndGoOn(game: Game, guess: number): Game {
  const player = guesser(game);
  if (player === undefined || guess === barredGuess(game)) return game;
  return goOn(setGuess(game, player, guess));
}

function reopenLast(game: Game): Game {
  const last = game.rounds.at(-1);
  if (!last) return game;
  return {
    ...game,
    rounds: game.rounds.slice(0, -1),
    ahead: [{ ...last, reached: 'closed' }, ...game.ahead],
    stage: 'results',
    turn: 0,
  };
}

/** Undoes the last step or edit, and erases nothing that was saved. At the start it does nothing. */
export function takeBack(game: Game): Game {
  const { stage, turn, correction } = game;
  const { seats, rules } = openTable(game);
  if (correction?.stage === 'guess') return { ...game, correction: undefined };
  if (correction) return { ...game, correction: { ...correction, stage: 'guess' } };
  const edit = lastEdit(game);
  if (edit) return undoEdit(game, edit);
  if (game.endedEarly) return { ...game, endedEarly: false };
  if (isOver(game) || stage === 'deal') return reopenLast(game);
  if (stage === 'results' && !rules.quick) return { ...game, stage: 'play' };
  if (stage !== 'guess') return { ...game, stage: 'guess', turn: seats.length - 1 };
  if (turn > 0) return { ...game, turn: turn - 1 };
  return rules.quick ? reopenLast(game) : { ...game, stage: 'deal' };
}

/** Opens a closed round to be entered again. One that is open already keeps its edits. */
export function startCorrection(game: Game, number: number): Game {
  const closed = game.rounds[number - 1];
  if (!closed || game.correction?.number === number) return game;
  const round = filledIn(closed, tableAt(game, number));
  return { ...game, correction: { number, stage: 'guess', round } };
}

/** Ends a game with the rounds that are closed. */
export function endEarly(game: Game): Game {
  return { ...game, endedEarly: !isComplete(game), correction: undefined, draft: undefined };
}
