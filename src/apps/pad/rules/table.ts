// Who sits where, round by round. A game stores how it began and what changed; the rest follows.
import { itemAt, range } from '#lib/list.ts';
import { firstHand, kindOf, largestHand, MOST_CARDS, mostPlayers, nextHand } from './kind.ts';
import type { Hand, Kind } from './kind.ts';
import { FEWEST_PLAYERS, type Player } from './players.ts';
import type { Round } from './round.ts';

export const HOUSE_RULES = ['evenGuesses', 'lostTrick', 'quick'] as const;

/** The house rules, and the length. */
export interface Rules {
  /** The guesses may add up to the tricks. */
  evenGuesses: boolean;
  /** One trick a round may go to nobody. */
  lostTrick: boolean;
  /** There are no Deal and Play screens. */
  quick: boolean;
  /** Every second hand is left out. */
  everySecond: boolean;
  /** The last round's number, or 0 to play every hand. */
  stopAfter: number;
}

export const PLAIN_RULES: Rules = {
  evenGuesses: false,
  lostTrick: false,
  quick: false,
  everySecond: false,
  stopAfter: 0,
};

/** Up to the largest hand of all, and down again. */
export const MOST_ROUNDS = 2 * MOST_CARDS - 1;

/** New seats or rules, from a round on. */
export interface Change {
  round: number;
  /** Who plays, clockwise from that round's dealer. */
  seats?: number[];
  rules?: Partial<Rules>;
}

/** How a game begins. */
export interface Start {
  players: Player[];
  rules: Rules;
  /** Absent in the 60-card game. */
  kind?: Kind;
}

/** What is written down of a game, and kept once it is over. */
export interface Sheet extends Start {
  id: number;
  startedAt: number;
  changedAt: number;
  /**
   * Those who began, clockwise from the first dealer, then the latecomers. Nobody is ever taken
   * out, and everywhere else a player is their index here.
   */
  players: Player[];
  /** At most one a round. */
  changes: Change[];
  /** The closed rounds. */
  rounds: Round[];
}

/** The table in one round. */
export interface Table extends Hand {
  number: number;
  /** Who plays, clockwise from the dealer. */
  seats: number[];
  rules: Rules;
  kind: Kind;
}

export type Plan = Start & Partial<Pick<Sheet, 'changes' | 'rounds'>>;

/** The same order round the table, read from another player on. */
export function clockwiseFrom(seats: readonly number[], player: number): number[] {
  const first = Math.max(0, seats.indexOf(player));
  return [...seats.slice(first), ...seats.slice(0, first)];
}

export const dealerOf = ({ seats }: Table): number => itemAt(seats, 0);

/** Clockwise from the dealer's left, so the dealer comes last. */
export const guessOrder = ({ seats }: Table): number[] => clockwiseFrom(seats, itemAt(seats, 1));

/** Clockwise, in the same order whoever deals. */
export const seatingOf = ({ seats }: Table): number[] => clockwiseFrom(seats, Math.min(...seats));

const isDealable = ({ cards, seats, kind }: Table): boolean =>
  cards > 0 && cards <= largestHand(kind, seats.length);

/** A round's seats and rules, with the change that was made in it. */
function changed(
  plan: Plan,
  number: number,
  seats: number[],
  rules: Rules,
): Omit<Table, keyof Hand> {
  const change = plan.changes?.find(({ round }) => round === number);
  return {
    number,
    seats: change?.seats ?? seats,
    rules: change?.rules ? { ...rules, ...change.rules } : rules,
    kind: kindOf(plan),
  };
}

function firstTable(plan: Plan): Table {
  const founders = plan.players.filter(({ late }) => !late).length;
  const seats = range(Math.max(FEWEST_PLAYERS, Math.min(mostPlayers(kindOf(plan)), founders)));
  const table = changed(plan, 1, seats, plan.rules);
  return { ...table, ...firstHand(table.kind, table.seats.length) };
}

function nextTable(last: Table, plan: Plan): Table {
  const { number, seats, rules, kind } = changed(
    plan,
    last.number + 1,
    guessOrder(last),
    last.rules,
  );
  const after = (hand: Hand): Hand => nextHand(hand, kind, seats.length);
  const { cards, isRising } = last.rules.everySecond ? after(after(last)) : after(last);
  return { number, seats, rules, kind, cards, isRising };
}

/** The table in a round, even one that the game will not reach. */
export function tableAt(plan: Plan, number: number): Table {
  return range(number - 1).reduce((table) => nextTable(table, plan), firstTable(plan));
}

const isEnd = ({ rules, number }: Table, next: Table): boolean =>
  (rules.stopAfter > 0 && number >= rules.stopAfter) || !isDealable(next);

/** Every round of a game, played or still to come. */
export function tablesOf(plan: Plan): Table[] {
  const tables = [firstTable(plan)];
  for (;;) {
    const last = itemAt(tables, tables.length - 1);
    const next = nextTable(last, plan);
    const isPlayed = next.number <= (plan.rounds?.length ?? 0);
    if (!isPlayed && isEnd(last, next)) return tables;
    tables.push(next);
  }
}

export const roundCount = (plan: Plan): number => tablesOf(plan).length;

/** How many rounds there would be if no last round had been chosen. */
export function fullLength(plan: Plan): number {
  const changes = plan.changes?.map((change) => ({
    ...change,
    rules: { ...change.rules, stopAfter: 0 },
  }));
  return roundCount({ ...plan, changes, rules: { ...plan.rules, stopAfter: 0 } });
}

/** Whether no round is still to come. Every move asks, so it looks only one round ahead. */
export function isComplete(sheet: Sheet): boolean {
  if (sheet.rounds.length === 0) return false;
  const last = tableAt(sheet, sheet.rounds.length);
  return isEnd(last, nextTable(last, sheet));
}

/** The table as a game ended, with the length that it was begun with. */
export function rematchOf(sheet: Sheet): Start {
  const last = tableAt(sheet, Math.max(1, sheet.rounds.length));
  const { everySecond, stopAfter } = sheet.rules;
  return {
    kind: sheet.kind,
    players: seatingOf(last)
      .map((seat) => itemAt(sheet.players, seat))
      .map(({ name, mascot }) => ({ name, mascot })),
    rules: { ...last.rules, everySecond, stopAfter },
  };
}
