// Which game of the family is played: a pack, a pattern of hands, and four numbers.
import { range } from '#lib/list.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS } from './players.ts';

export const SMALLEST_PACK = 24;
export const LARGEST_PACK = 120;
export const MOST_CARDS = LARGEST_PACK / FEWEST_PLAYERS;
/** Each of the four numbers lies this near to zero, so that totals fit their columns. */
export const MOST_POINTS = 100;

export const KIND_NAMES = ['sixty', 'ohHell', 'blackout', 'own'] as const;
export type KindName = (typeof KIND_NAMES)[number];

export const PATTERNS = ['up', 'down', 'downUp', 'upDown'] as const;

export const SCORING_PARTS = ['correct', 'trick', 'wrongTrick', 'off'] as const;

export interface Scoring {
  /** For a correct guess. */
  correct: number;
  /** For each trick won, when the guess was correct. */
  trick: number;
  /** For each trick won, when it was wrong. */
  wrongTrick: number;
  /** For each trick too many or too few. */
  off: number;
}

export interface Kind {
  name: KindName;
  /** How many cards it has. */
  pack: number;
  hands: (typeof PATTERNS)[number];
  /** The most cards in a hand, or 0 for as many as the pack allows. */
  largest: number;
  scoring: Scoring;
}

export const READY_MADE = {
  sixty: {
    name: 'sixty',
    pack: 60,
    hands: 'up',
    largest: 0,
    scoring: { correct: 20, trick: 10, wrongTrick: 0, off: -10 },
  },
  ohHell: {
    name: 'ohHell',
    pack: 52,
    hands: 'downUp',
    largest: 10,
    scoring: { correct: 10, trick: 1, wrongTrick: 1, off: 0 },
  },
  blackout: {
    name: 'blackout',
    pack: 52,
    hands: 'up',
    largest: 0,
    scoring: { correct: 10, trick: 1, wrongTrick: 0, off: 0 },
  },
} as const satisfies Partial<Record<KindName, Kind>>;

/** A game that names no kind is the 60-card game. */
export const kindOf = ({ kind }: { kind?: Kind }): Kind => kind ?? READY_MADE.sixty;

/** Games' scores can be compared only if this is the same for them. */
export function kindKey({ name, pack, hands, largest, scoring }: Kind): string {
  return [name, pack, hands, largest, ...SCORING_PARTS.map((part) => scoring[part])].join(' ');
}

export const mostPlayers = ({ name }: Kind): number => (name === 'sixty' ? 6 : MOST_PLAYERS);

/** The most cards that each player can get. The 52-card games keep one to turn for trumps. */
export function packAllows({ name, pack }: Kind, players: number): number {
  const kept = name === 'ohHell' || name === 'blackout' ? 1 : 0;
  return Math.floor((pack - kept) / players);
}

export const largestHand = (kind: Kind, players: number): number =>
  Math.min(kind.largest || MOST_CARDS, packAllows(kind, players));

/** The size of a round's hands, and which way they are going. */
export interface Hand {
  /** How many each player is dealt, and so how many tricks there are. */
  cards: number;
  isRising: boolean;
}

export function firstHand(kind: Kind, players: number): Hand {
  const isRising = kind.hands === 'up' || kind.hands === 'upDown';
  return { cards: isRising ? 1 : largestHand(kind, players), isRising };
}

/**
 * Past the game's end it has no cards, or more than the largest hand. On the way down it skips
 * the hands that a latecomer has made too large for the pack.
 */
export function nextHand({ cards, isRising }: Hand, kind: Kind, players: number): Hand {
  const largest = largestHand(kind, players);
  const rises = isRising
    ? kind.hands !== 'upDown' || cards < largest
    : kind.hands === 'downUp' && cards <= 1;
  return { cards: rises ? cards + 1 : Math.max(0, Math.min(cards - 1, largest)), isRising: rises };
}

export function score({ scoring }: Kind, guess: number, tricks: number): number {
  const { correct, trick, wrongTrick, off } = scoring;
  if (guess === tricks) return correct + trick * tricks;
  // Adding 0 turns −0 into 0.
  return wrongTrick * tricks + off * Math.abs(guess - tricks) + 0;
}

export type Flaw =
  | { reason: 'seats' | 'smallPack' | 'pack' | 'whole' | 'hand' | 'points' }
  | { reason: 'scoring'; tricks: number; guess: number };

const isWholeIn = (n: number, least: number, most: number): boolean =>
  Number.isInteger(n) && n >= least && n <= most;

/** Why this many cannot play a game, if they cannot. */
export function flawOf(kind: Kind, players: number): Flaw | undefined {
  const { pack, largest, scoring } = kind;
  if (players > mostPlayers(kind)) return { reason: 'seats' };
  if (pack > 0 && pack < SMALLEST_PACK) return { reason: 'smallPack' };
  if (!isWholeIn(pack, SMALLEST_PACK, LARGEST_PACK)) return { reason: 'pack' };
  if (!isWholeIn(largest, 0, Infinity)) return { reason: 'whole' };
  if (largest > packAllows(kind, players) && kind.name === 'own') return { reason: 'hand' };
  if (!SCORING_PARTS.every((part) => isWholeIn(scoring[part], -MOST_POINTS, MOST_POINTS)))
    return { reason: 'points' };

  // The tricks are held equal: where a miss scores its tricks, many may beat a correct guess of few.
  const counts = range(largestHand(kind, players) + 1);
  for (const tricks of counts) {
    const right = score(kind, tricks, tricks);
    const guess = counts.find((n) => n !== tricks && score(kind, n, tricks) >= right);
    if (guess !== undefined) return { reason: 'scoring', tricks, guess };
  }
  return undefined;
}
