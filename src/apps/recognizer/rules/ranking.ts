import { union } from '../../../lib/list.ts';
import { identify, isRecording, type Result } from './result.ts';
import { SIZES, type Size } from './run.ts';

export const PLACES = 10;
const LATEST_KEPT = 2000;

/** Lower time wins; of equal times the earlier result is ahead. */
const byRank = (a: Result, b: Result): number =>
  a.elapsedMs - b.elapsedMs || a.startedAt - b.startedAt;

export function topTen(results: readonly Result[], cardCount: Size, flawless = false): Result[] {
  return results
    .filter((result) => result.cardCount === cardCount && (!flawless || result.wrongPicks === 0))
    .sort(byRank)
    .slice(0, PLACES);
}

export function bestOf(
  results: readonly Result[],
  name: string,
  cardCount: Size,
): Result | undefined {
  return results.reduce<Result | undefined>((best, result) => {
    if (result.cardCount !== cardCount || result.name !== name) return best;
    return best && byRank(best, result) <= 0 ? best : result;
  }, undefined);
}

/** The match times that the pace marker follows: those of the name's best run. */
export function paceOf(
  results: readonly Result[],
  name: string,
  cardCount: Size,
): number[] | undefined {
  const best = bestOf(results, name, cardCount);
  return best && isRecording(best) ? best.splits : undefined;
}

export interface Standing {
  /** Absent outside the top ten. */
  place?: number;
  isBest: boolean;
  /** The best time of the name's other runs at this size, if it has any. */
  otherBestMs?: number;
}

/** Where a result stands among `results`, which hold it. */
export function standingOf(results: readonly Result[], result: Result): Standing {
  const { name, cardCount } = result;
  const others = results.filter((other) => other !== result);
  return {
    place: topTen(results, cardCount).indexOf(result) + 1 || undefined,
    isBest: bestOf(results, name, cardCount) === result,
    otherBestMs: bestOf(others, name, cardCount)?.elapsedMs,
  };
}

/** The latest 2,000 results, and any older one that is a personal best or in a top ten. */
export function pruned(results: Result[]): Result[] {
  const firstKept = results.length - LATEST_KEPT;
  if (firstKept <= 0) return results;
  const slowestFirst = [...results].sort(byRank).reverse();
  const bests = new Map(
    slowestFirst.map((result) => [`${result.cardCount} ${result.name}`, result]),
  );
  const honoured = new Set([
    ...bests.values(),
    ...SIZES.flatMap((cardCount) => [
      ...topTen(results, cardCount),
      ...topTen(results, cardCount, true),
    ]),
  ]);
  return results.filter((result, index) => index >= firstKept || honoured.has(result));
}

export function merged(mine: Result[], theirs: Result[]): Result[] {
  const all = union(mine, theirs, identify);
  if (all.length === mine.length) return mine;
  return pruned(all.sort((a, b) => a.startedAt - b.startedAt));
}
