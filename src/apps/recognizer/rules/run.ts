import type { SymbolId } from '../../../art/catalogue.ts';
import { DEAL_VERSION, type Deal } from './deal.ts';

/** Cards in a run, the first included. */
export const SIZES = [10, 20, 50] as const;
export type Size = (typeof SIZES)[number];

export const sizeIn = (text?: string | null): Size | undefined =>
  SIZES.find((size) => `${size}` === text);

/** Stored in place of an empty name. */
export const DEFAULT_NAME = 'Player';

/** A run is its seed and its moves; the rest is derived. */
export interface Run {
  name: string;
  cards: Size;
  seed: number;
  deal: number;
  /** Milliseconds since 1970. */
  startedAt: number;
  /** The run's clock at each match. */
  matchedAt: number[];
  wrongPicks: number;
}

export function newRun(name: string, cards: Size, seed: number, startedAt: number): Run {
  return {
    name: name || DEFAULT_NAME,
    cards,
    seed,
    deal: DEAL_VERSION,
    startedAt,
    matchedAt: [],
    wrongPicks: 0,
  };
}

type Begun = { startedAt: number; seed: number | null };

/** Whether two runs or results are copies of one run, however far each has come. */
export const isSameRun = (a: Begun, b: Begun): boolean =>
  a.startedAt === b.startedAt && a.seed === b.seed;

export const matchesIn = (cards: number): number => cards - 1;

export const isFinished = (run: Run): boolean => run.matchedAt.length >= matchesIn(run.cards);

export const picksIn = (run: Run): number => run.matchedAt.length + run.wrongPicks;

export function pick(run: Run, { answers }: Deal, symbol: SymbolId, at: number): Run {
  if (isFinished(run)) return run;
  if (symbol !== answers[run.matchedAt.length]) return { ...run, wrongPicks: run.wrongPicks + 1 };
  return { ...run, matchedAt: [...run.matchedAt, Math.max(at, run.matchedAt.at(-1) ?? 1)] };
}
