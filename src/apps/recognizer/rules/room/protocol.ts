// What a page and a room say to each other. Each side has a schema for what it receives.
import type { DeckRecipe } from '../own/recipe.ts';
import type { DrawnCard } from '../table-cards.ts';
import type { Target } from '../table.ts';

/** Every message carries it as `v`. A change to a message, or to the deal, needs a new one. */
export const PROTOCOL = 1;

export const RACE_LENGTHS = [10, 20, 50] as const;

/** The host's choices. Each game keeps a length of its own. */
export interface Setup {
  kind: 'first' | 'race';
  target: Target;
  cardCount: (typeof RACE_LENGTHS)[number];
  deck: DeckRecipe;
}

export const USUAL_SETUP = { kind: 'first', target: 5, cardCount: 10, deck: 8 } satisfies Setup;

/** A socket's first message. The `key` is a device's secret, by which it takes its seat again. */
export type Hello =
  | { type: 'open' | 'join'; key: string; name: string }
  /** `ifAway` leaves a seat alone that another tab is using. */
  | { type: 'return'; key: string; ifAway?: boolean };

export type Command =
  | { type: 'choose'; setup: Setup }
  | { type: 'start'; setup: Setup; seed: number }
  | { type: 'end' }
  | { type: 'lobby' }
  | { type: 'lock'; isLocked: boolean }
  | { type: 'remove' | 'promote'; id: number };

/** In both, `ms` is the device's own measure: since it showed this pair, or the race's first. */
export type Move =
  | { type: 'press'; game: number; step: number; symbol: string; ms: number }
  /** All of a racer's finds that the room has not confirmed, from match number `from`. */
  | { type: 'found'; game: number; from: number; symbols: string[]; ms: number };

export type ToRoom =
  | Hello
  | Command
  | Move
  | { type: 'display'; isDisplay: boolean }
  | { type: 'leave' }
  | { type: 'pong'; at: number };

export interface MemberView {
  id: number;
  name: string;
  look: number;
  isDisplay: boolean;
  isAway: boolean;
  wins: number;
  games: number;
}

/** How far a player has come: points or matches. */
export interface Lane {
  id: number;
  score: number;
  /** A finisher's time in a race, or the fastest point in the other game. */
  ms: number | null;
}

export interface Point {
  id: number;
  symbol: string;
  ms: number;
  pair: DrawnCard[];
}

export interface GameView {
  number: number;
  seed: number;
  /** Until the cards turn, or below zero once they have. Clocks differ, so no time of day is sent. */
  turnsInMs: number;
  lanes: Lane[];
  /** In first to find: the points given so far, the pair to play, and the latest point. */
  table?: { step: number; pair: DrawnCard[]; point: Point | null };
}

export interface Placing extends Lane, Pick<MemberView, 'name' | 'look' | 'wins' | 'games'> {
  place: number;
}

export interface Result {
  number: number;
  kind: Setup['kind'];
  /** The score that wins or finishes. */
  goal: number;
  placings: Placing[];
}

export interface View {
  hostId: number;
  isLocked: boolean;
  members: MemberView[];
  game: GameView | null;
  /** Of the latest game that has one. */
  result: Result | null;
  showsResult: boolean;
}

/** After these the socket stays open. */
export const OBJECTIONS = ['not-host', 'no-players', 'no-place', 'photos'] as const;

// prettier-ignore
export const REFUSALS = [
  'no-room', 'gone', 'code-taken', 'name-taken', 'full', 'locked', 'removed', 'seated', 'replaced',
  'idle', 'left', 'silent', 'busy', 'too-often', 'too-fast', 'too-big', 'malformed', 'version',
] as const;

export type Objection = (typeof OBJECTIONS)[number];
export type Refusal = (typeof REFUSALS)[number];

export type FromRoom =
  | { type: 'welcome'; id: number; setup: Setup; view: View }
  | { type: 'setup'; setup: Setup }
  | { type: 'view'; view: View }
  | { type: 'progress'; lane: Lane }
  | { type: 'ping'; at: number }
  | { type: 'objection'; reason: Objection }
  /** The socket's last message. */
  | { type: 'refused'; reason: Refusal };

export const encode = (message: ToRoom | FromRoom): string =>
  JSON.stringify({ v: PROTOCOL, ...message });

export const goalOf = ({ kind, target, cardCount }: Setup): number =>
  kind === 'first' ? target : cardCount - 1;
