// Which game of the family is played: a pack, a pattern of hands, and four numbers.

export const KIND_NAMES = ['sixty', 'ohHell', 'blackout', 'own'] as const;
export type KindName = (typeof KIND_NAMES)[number];

export const PATTERNS = ['up', 'down', 'downUp', 'upDown'] as const;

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
  const { correct, trick, wrongTrick, off } = scoring;
  return [name, pack, hands, largest, correct, trick, wrongTrick, off].join(' ');
}
