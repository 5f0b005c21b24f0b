import { itemAt } from '#lib/list.ts';

export const MODES = ['classic', 'twist'] as const;
export type Mode = (typeof MODES)[number];

/** The kinds of card that Twist brings in as it goes on, each with a lesson. */
export const LATER_KINDS = ['quarters', 'words', 'mixed'] as const;
type LaterKind = (typeof LATER_KINDS)[number];

export type Kind = 'pictures' | 'colours' | LaterKind;

/** A round's cards and times. */
export interface Level {
  kind: Kind;
  pairs: number;
  /** On the clock at the start. */
  allowedMs: number;
  /** Put back on the clock by each match. */
  refundMs: number;
  recordMs: number;
}

const PAIRS = [4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 18, 21, 21];
const SECONDS = [30, 30, 30, 25, 25, 25, 20, 20, 20, 15, 15, 15, 10];
const TWISTS: Kind[] = ['colours', ...LATER_KINDS];
const ROUNDS_PER_TWIST = 3;

export const FEWEST_PAIRS = Math.min(...PAIRS);
export const MOST_PAIRS = Math.max(...PAIRS);

/** From this round on, the board and its base time stay as they are. */
export const TOP_ROUND = PAIRS.length;

const FIRST_REFUND_ROUND = 7;
const REFUND_MS = 1000;
const SHRINK_MS = 250;

/** For each pair: the time that Twist adds, and what perfect memory needs at a brisk pace. */
const PER_PAIR: Record<Kind, { extraMs: number; briskMs: number }> = {
  pictures: { extraMs: 0, briskMs: 1300 },
  colours: { extraMs: 0, briskMs: 1300 },
  quarters: { extraMs: 2000, briskMs: 1800 },
  words: { extraMs: 4000, briskMs: 2200 },
  mixed: { extraMs: 4000, briskMs: 2400 },
};

const orLast = <T>(items: readonly T[], index: number): T =>
  itemAt(items, Math.min(index, items.length - 1));

/** Rounds count from 1. */
export function levelOf(mode: Mode, round: number, mostPairs = MOST_PAIRS): Level {
  const twist = orLast(TWISTS, Math.floor((round - 1) / ROUNDS_PER_TWIST));
  const kind = mode === 'classic' ? 'pictures' : twist;
  const pairs = Math.min(orLast(PAIRS, round - 1), mostPairs);
  const { extraMs, briskMs } = PER_PAIR[kind];
  const shrunkMs = Math.max(0, round - TOP_ROUND + 1) * SHRINK_MS;
  const allowedMs = orLast(SECONDS, round - 1) * 1000 + pairs * Math.max(0, extraMs - shrunkMs);
  const refundMs = round >= FIRST_REFUND_ROUND ? REFUND_MS : 0;
  // The last match's refund comes too late to be of use.
  const mostMs = allowedMs + (pairs - 1) * refundMs;
  const recordMs = Math.min(pairs * briskMs, Math.floor(mostMs / 1000 - 1) * 1000);
  return { kind, pairs, allowedMs, refundMs, recordMs };
}

/** A board without a clock. */
export function untimed(pairs: number): Level {
  return { kind: 'pictures', pairs, allowedMs: Infinity, refundMs: 0, recordMs: 0 };
}

/** Time as the timer counts it down. */
export const wholeSeconds = (ms: number): number => Math.ceil(ms / 1000);

export const beatsRecord = (ms: number, { recordMs }: Level): boolean => ms < recordMs;

/** Whether the record time exceeds the timer, so that only the refunds make it possible. */
export const needsRefunds = ({ recordMs, allowedMs }: Level): boolean => recordMs > allowedMs;

/** What must be explained before a round, because the round before did not have it. */
export interface News {
  kind?: LaterKind;
  refund: boolean;
  shrinking: boolean;
}

/** For round 2 and later. The start window explains round 1. */
export function newsOf(mode: Mode, round: number): News {
  const [before, now] = [levelOf(mode, round - 1), levelOf(mode, round)];
  return {
    kind: LATER_KINDS.find((kind) => kind === now.kind && kind !== before.kind),
    refund: round === FIRST_REFUND_ROUND,
    shrinking: mode === 'twist' && round === TOP_ROUND,
  };
}
