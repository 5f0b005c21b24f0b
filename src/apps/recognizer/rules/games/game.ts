// The shape of every game for several. The table, the room and their screens know this shape, and
// no game's name. Times are milliseconds on any one clock. The caller keeps the timers.
import { deal, DEAL_VERSION, type Deal } from '../deal.ts';
import type { Deck } from '../deck.ts';
import type { Verdict } from '../press.ts';
import type { Cards } from '../table-cards.ts';
import type { Progress, SeatTerms, Setup, TableEvent, TablePress } from '../table.ts';

export interface SeatView {
  score: number;
  isFaceUp: boolean;
  /** Whether the seat has found all that there is to find for now. */
  isDone: boolean;
  /** How long the seat still sits out, or 0. */
  sitsOutMs: number;
}

/** The time that all seats share. */
export interface ClockView {
  leftMs: number;
  /** What the latest turn put back. */
  gainedMs: number;
}

/** What the screen shows at one moment. */
export interface View {
  /** The same object for as long as the same cards lie. */
  cards: Cards;
  /** When the cards were turned, or will be. */
  turnedAt: number;
  seats: SeatView[];
  clock?: ClockView;
  isOver: boolean;
}

/** What a stored game's outcome follows from. */
export interface Scored extends Omit<Progress, 'sitOuts'>, SeatTerms {
  names: readonly string[];
  target: number;
}

export interface Standing {
  score: number;
  /** A stored game is over once somebody has, or its time is up. */
  hasWon: boolean;
}

/** What a referee decides: a point, a pair that goes to nobody, an early end, or that the last of these was a slip. */
export type Call = { type: 'point'; seat: number } | { type: 'pass' | 'end' | 'take-back' };

export interface Game<State = unknown> {
  /** The page that offers it. */
  page: 'party' | 'room';
  /** How many can play on one device, the fewest first. A room takes any number. */
  seatCounts: readonly [number, ...number[]];
  /** The lengths that a set-up offers, the usual one first. The chosen one is `Setup.target`. */
  lengths: readonly [number, ...number[]];
  /** Whether a card lies in the middle, beside each seat's own. */
  hasMiddle: boolean;
  /** Whether a seat can be given a wait. */
  hasWaits: boolean;
  /** Whether each seat plays a pile down, so that its score is the cards left. See `piles`. */
  hasPiles?: boolean;
  /** Whether all play together against a clock, for one score and with no winner among them. */
  isTeam?: boolean;
  /** Whether each seat plays through `ownDeal` by itself, and so waits for nobody. */
  isSelfPaced: boolean;
  /** The finds that win or finish. Infinity, if only a clock ends the game. */
  goalOf(length: number): number;
  /** The most answers that one game can ask for. It takes that much of a long list. */
  mostAnswers(terms: Pick<Setup, 'target' | 'piles'>, seatCount: number): number;

  /** A game with its cards face down: a new one, or one that goes on. */
  start(deck: Deck, setup: Setup, progress: Progress): State;
  /** The same object, if the event changes nothing. */
  move(deck: Deck, state: State, event: TableEvent): State;
  /** What a press would come to. One that is ignored has no verdict. */
  verdictOf(deck: Deck, state: State, press: TablePress): Verdict | undefined;
  /** The symbol that a seat has to find now. */
  answerFor(deck: Deck, state: State, seat: number): string | undefined;
  /** When the game next changes with no press, and wants a `tick`. Infinity if it never does. */
  dueAt(state: State, now: number): number;
  view(state: State, now: number): View;
  /** The cards that may lie next, so that they can be laid out ahead. */
  nextCards(deck: Deck, state: State): Cards[];
  /** What `start` needs to go on from here. */
  progress(state: State): Progress;
  /** By seat. */
  standings(game: Scored): Standing[];
  /** For a game whose seats are teams that call out, and press nothing: the game after a call. */
  referee?: (game: Scored, call: Call) => Pick<Progress, 'points' | 'passes' | 'isTimeUp'>;
}

/** The cards of a self-paced game. They follow from the seed, so a device can play them offline. */
export const ownDeal = (deck: Deck, seed: number, cardCount: number): Deal =>
  deal({ deck, dealVersion: DEAL_VERSION, seed, cardCount });
