export const HOUSE_RULES = ['evenGuesses', 'lostTrick', 'quick'] as const;

/** The house rules, and the length. */
export interface Rules {
  /** The guesses may add up to the tricks. */
  evenGuesses: boolean;
  /** One trick a round may go to nobody. */
  lostTrick: boolean;
  /** There are no Deal and Play screens. */
  quick: boolean;
  /** The next round has two cards more, not one. */
  everySecond: boolean;
  /** The last round's number, or 0 to play until the pack is used up. */
  stopAfter: number;
}

export const PLAIN_RULES: Rules = {
  evenGuesses: false,
  lostTrick: false,
  quick: false,
  everySecond: false,
  stopAfter: 0,
};
