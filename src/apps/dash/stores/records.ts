import * as z from 'zod/mini';
import { fromOne, rows, wholeNumber } from '#platform/storage/format.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { askToPersist } from '#platform/storage/local.ts';
import { saved } from '#platform/storage/saved.ts';
import { isRanked, lastClickAt, type Game } from '../rules/game.ts';
import {
  bestMs,
  idOf,
  joinScores,
  joinTimes,
  placeOf,
  scoreOf,
  type BestTime,
} from '../rules/records.ts';
import { choices, choose } from './choices.ts';
import { initials, mode, start } from './fields.ts';

const score = z.object({
  ...start,
  initials,
  round: fromOne,
  score: wholeNumber(),
  clicks: wholeNumber(),
});

/** The best games of each mode. */
export const scores = saved({
  key: 'dash:scores',
  version: 1,
  schema: z.object({ rows: rows(score) }),
  merge: (mine, theirs) => ({ rows: joinScores(mine.rows, theirs.rows) }),
  results: (value) => value.rows,
  identify: idOf,
});

/** The player's own best time for each round of each mode. */
export const times = saved({
  key: 'dash:times',
  version: 1,
  schema: z.object({ rows: rows(z.object({ mode, round: fromOne, ms: wholeNumber() })) }),
  merge: (mine, theirs) => ({ rows: joinTimes(mine.rows, theirs.rows) }),
  results: (value) => value.rows,
  identify: (time: BestTime) => `${time.mode} ${time.round}`,
});

export function recordTime(game: Game): void {
  if (!isRanked(game)) return;
  const time = { mode: game.mode, round: game.round.number, ms: lastClickAt(game.round) };
  if (time.ms >= (bestMs(times.read().rows, time.mode, time.round) ?? Infinity)) return;
  times.update((now) => ({ rows: joinTimes(now.rows, [time]) }));
}

/** Whether a game is, or would be, among the top scores. */
export const qualifies = (game: Game): boolean =>
  isRanked(game) &&
  placeOf(joinScores(scores.read().rows, [scoreOf(game, '')]), game) !== undefined;

/** Records a game at once, so that skipping the question about initials loses nothing. */
export function recordScore(game: Game, initials = ''): void {
  if (!isRanked(game)) return;
  const row = scoreOf(game, initials);
  const outcome = scores.update((now) => ({ rows: joinScores(now.rows, [row]) }));
  if (outcome === 'saved') askToPersist();
}

export function sign(game: Game, initials: string): Promise<void> {
  return withStorageLock(() => {
    scores.update((now) => ({
      rows: now.rows.map((row) => (idOf(row) === idOf(game) ? { ...row, initials } : row)),
    }));
    choose({ initials });
  });
}

export const BACKUP = [scores, times, choices];
