import { isOver, opening, spotOf, type Correction, type Game } from './game.ts';
import { blankRound, forbiddenGuess, guessesAllowed, tricksAllowed, type Round } from './round.ts';

const withAt = <T>(items: readonly T[], index: number, value: T): T[] =>
  items.map((item, at) => (at === index ? value : item));

/** A closed round, ready to be entered again. */
function reopened(game: Game, number: number): Round | undefined {
  const round = game.rounds[number - 1];
  return round?.guesses.length === 0 ? blankRound(game.players.length) : round;
}

/** Adds to a seat's guess or tricks, whichever the screen asks for, within 0 and the cards dealt. */
export function adjust(game: Game, seat: number, by: number): Game {
  const { number, stage, round } = spotOf(game);
  if (stage !== 'guess' && stage !== 'results') return game;
  const list = stage === 'guess' ? 'guesses' : 'tricks';
  const value = Math.max(0, Math.min(number, (round[list][seat] ?? 0) + by));
  const entered = { ...round, [list]: withAt(round[list], seat, value) };
  if (game.correction) return { ...game, correction: { ...game.correction, round: entered } };
  // Tricks start at the guess, so they follow it until the results are entered.
  return { ...game, open: { ...entered, tricks: withAt(round.tricks, seat, value) } };
}

/** Whether the last guess is being made. In a correction, where all are open, it always is. */
export function isLastGuess(game: Game): boolean {
  const { stage, turn } = spotOf(game);
  return stage === 'guess' && (turn === undefined || turn === game.players.length - 1);
}

/** The guess that the dealer may not make, once the turn is theirs. */
export function barredGuess(game: Game): number | undefined {
  const { number, round } = spotOf(game);
  return isLastGuess(game) ? forbiddenGuess(round.guesses, number, game.rules) : undefined;
}

export function canGoOn(game: Game): boolean {
  const { number, stage, round } = spotOf(game);
  if (isLastGuess(game)) return guessesAllowed(round, number, game.rules);
  if (stage === 'results') return tricksAllowed(round, number, game.rules);
  return stage !== 'final';
}

function goOnCorrecting(game: Game, correction: Correction): Game {
  const { number, stage, round } = correction;
  if (stage === 'guess') return { ...game, correction: { ...correction, stage: 'results' } };
  return { ...game, rounds: withAt(game.rounds, number - 1, round), correction: undefined };
}

/** What the main button does. */
export function goOn(game: Game): Game {
  const { players, rules, stage, turn, correction } = game;
  if (!canGoOn(game)) return game;
  if (correction) return goOnCorrecting(game, correction);
  switch (stage) {
    case 'deal':
      return { ...game, stage: 'guess', turn: 0 };
    case 'guess':
      if (!isLastGuess(game)) return { ...game, turn: turn + 1 };
      return { ...game, stage: rules.quick ? 'results' : 'play', turn: 0 };
    case 'play':
      return { ...game, stage: 'results' };
    case 'results':
      return { ...game, rounds: [...game.rounds, game.open], ...opening(players.length, rules) };
  }
}

function reopenLast(game: Game): Game {
  const open = reopened(game, game.rounds.length);
  if (!open) return game;
  return { ...game, rounds: game.rounds.slice(0, -1), open, stage: 'results', turn: 0 };
}

/** Undoes `goOn`, with what was entered still there. At the very start it gives the same game. */
export function takeBack(game: Game): Game {
  const { players, rules, stage, turn, correction } = game;
  if (correction?.stage === 'guess') return { ...game, correction: undefined };
  if (correction) return { ...game, correction: { ...correction, stage: 'guess' } };
  if (game.endedEarly) return { ...game, endedEarly: false };
  if (isOver(game) || stage === 'deal') return reopenLast(game);
  if (stage === 'results' && !rules.quick) return { ...game, stage: 'play' };
  if (stage !== 'guess') return { ...game, stage: 'guess', turn: players.length - 1 };
  if (turn > 0) return { ...game, turn: turn - 1 };
  return rules.quick ? reopenLast(game) : { ...game, stage: 'deal' };
}

export function startCorrection(game: Game, number: number): Game {
  const round = reopened(game, number);
  return round ? { ...game, correction: { number, stage: 'guess', round } } : game;
}
