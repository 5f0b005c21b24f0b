// The computer as a player. It knows the shape of a game and no game's name, and looks at a card
// only while a person in its seat could. Times are milliseconds on the game's clock.
import { itemAt, least } from '#lib/list.ts';
import { digest, seeded, type Random } from '#lib/random.ts';
import type { Deck } from './deck.ts';
import type { Game } from './games/game.ts';
import { NO_SIT_OUT } from './sit-out.ts';
import { latestDraw, symbolsAt } from './table-cards.ts';
import type { Setup, TablePress } from './table.ts';
import { HAND_MS, withShare } from './waits.ts';

/** By level: the median time for a find on two cards of eight. Each is three quarters of the last. */
const MEDIANS_MS = [9000, 6750, 5050, 3800, 2850, 2150, 1600, 1200];
/** By level: the share of presses that are wrong. */
const SLIPS = [0.12, 0.11, 0.1, 0.08, 0.07, 0.06, 0.05, 0.04];
const FULL_CARD = 8;
/** How much the eye's time varies, as the standard deviation of its logarithm. */
const SPREAD = 0.4;
/** After a slip it has been over these cards once, and needs this share of the time. */
const SECOND_LOOK = 0.5;

/** The median time for a find, with this many symbols on its own card and on the other. */
export function usualMs(level: number, own: number, other = own): number {
  return withShare(itemAt(MEDIANS_MS, level - 1), (own * other) / FULL_CARD ** 2);
}

/** Nearly normal, with a standard deviation of 1, and never beyond 3. */
const bellCurve = (random: Random): number => 2 * (random() + random() + random() - 1.5);

export interface Situation<State> {
  rules: Game<State>;
  deck: Deck;
  setup: Setup;
  state: State;
  now: number;
  /** How long these cards had lain before the game was stopped. Its search goes on from there. */
  lookedMs?: number;
}

function pressOf<State>(situation: Situation<State>, seat: number, level: number): TablePress[] {
  const { rules, deck, setup, state, now, lookedMs = 0 } = situation;
  const { cards, turnedAt, seats, isOver } = rules.view(state, now);
  const { isFaceUp, isDone } = itemAt(seats, seat);
  const answer = isFaceUp && !isDone && !isOver && rules.answerFor(deck, state, seat);
  if (!answer) return [];

  const [own, other] = [
    symbolsAt(cards, seat),
    symbolsAt(cards, rules.hasMiddle ? seats.length : 1 - seat),
  ];
  const { until, hasMissed, wrongPresses } = rules.progress(state).sitOuts[seat] ?? NO_SIT_OUT;
  // From nothing that a reload changes, so a game that is resumed goes on as it would have.
  const random = seeded(setup.seed, digest(`${seat} ${latestDraw(cards)} ${wrongPresses}`));

  const medianMs = usualMs(level, own.length, other.length);
  const eyeMs = (medianMs - HAND_MS) * Math.exp(SPREAD * bellCurve(random));
  const faceUpAt = turnedAt + itemAt(setup.waitsMs, seat);
  const lookingFrom = Math.max(faceUpAt - lookedMs, until ?? -Infinity);
  const seenAt = Math.max(faceUpAt, lookingFrom + eyeMs * (hasMissed ? SECOND_LOOK : 1));

  const wrong = own.filter((symbol) => symbol !== answer);
  const slips = !hasMissed && random() < itemAt(SLIPS, level - 1);
  const at = Math.round(seenAt + HAND_MS);
  const slip = { seat, symbol: itemAt(wrong, Math.floor(random() * wrong.length)), at };
  // A quick press on the last answer is ignored, and would be planned again for ever.
  return [slips && rules.verdictOf(deck, state, slip) ? slip : { seat, symbol: answer, at }];
}

/** The next press of any seat that the computer plays, unless the game changes before it. */
export function computerPress<State>(situation: Situation<State>): TablePress | undefined {
  const levels = situation.setup.levels?.slice(0, situation.setup.waitsMs.length) ?? [];
  const presses = levels.flatMap((level, seat) => (level ? pressOf(situation, seat, level) : []));
  return least(presses, ({ at }) => at);
}
