import type { SymbolId } from '../../../art/catalogue.ts';
import { itemAt, mean, sum } from '../../../lib/list.ts';
import { isRecording, type Result } from './result.ts';
import { dealOf, matchesIn } from './run.ts';

const FORM_RUNS = 5;
/** Which symbols are hard changes with practice, so only recent runs count. */
export const SYMBOL_RUNS = 100;

export interface Step {
  result: Result;
  /** The run's number, from 1. */
  number: number;
  bestMs: number;
  /** The mean of this run and the four before it. */
  formMs: number;
}

/** One name's runs at one size, oldest first, each with the best and the form up to then. */
export function stepsOf(results: readonly Result[]): Step[] {
  const times = results.map(({ elapsedMs }) => elapsedMs);
  let bestMs = Infinity;
  return results.map((result, index) => {
    bestMs = Math.min(bestMs, result.elapsedMs);
    const formMs = mean(times.slice(Math.max(0, index + 1 - FORM_RUNS), index + 1));
    return { result, number: index + 1, bestMs, formMs };
  });
}

/** The share of picks that were right. */
export function accuracy(results: readonly Result[]): number | undefined {
  const known = results.filter(({ wrongPicks }) => wrongPicks !== null);
  const right = sum(known.map(({ cardCount }) => matchesIn(cardCount)));
  const wrong = sum(known.map(({ wrongPicks }) => wrongPicks ?? 0));
  return right > 0 ? right / (right + wrong) : undefined;
}

export interface SymbolTime {
  id: SymbolId;
  meanMs: number;
  found: number;
}

export function slowestSymbols(results: readonly Result[], count: number): SymbolTime[] {
  const times = new Map<SymbolId, number[]>();
  for (const run of results.slice(-SYMBOL_RUNS).filter(isRecording)) {
    dealOf(run).answers.forEach((id, match) => {
      times.set(id, [...(times.get(id) ?? []), itemAt(run.splits, match)]);
    });
  }
  return Array.from(times, ([id, all]) => ({ id, meanMs: mean(all), found: all.length }))
    .sort((a, b) => b.meanMs - a.meanMs)
    .slice(0, count);
}

/** A time that few runs exceed, so that one interrupted run does not flatten a chart. */
export function usualLimit(times: readonly number[]): number {
  const sorted = [...times].sort((a, b) => a - b);
  return 3 * (sorted[Math.floor((sorted.length - 1) / 2)] ?? 0);
}
