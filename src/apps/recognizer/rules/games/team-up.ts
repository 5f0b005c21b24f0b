// Team up: all against one clock. The middle card turns when every seat has found its match.
import { range } from '#lib/list.ts';
import type { Deck } from '../deck.ts';
import { cardsAfter, type TableCards } from '../table-cards.ts';
import { scoreOf, withNextCards, type Find, type Table, type TablePress } from '../table.ts';
import { collect } from './first-to-target.ts';
import type { Game } from './game.ts';

const START_SECONDS = 30;
const FIRST_GAIN_MS = 4000;
/** Each turn puts back this share of what the one before did. That is 80 s in all, so every game ends. */
const GAIN_KEPT = 0.95;
const ALL_GAINS_MS = FIRST_GAIN_MS / (1 - GAIN_KEPT);
/** Hardly a team keeps up a quicker pace for a whole game. */
const QUICK_TURN_MS = 1500;

/** The time that a turn puts back, counting turns from 1. */
export const gainMs = (turn: number): number => Math.round(FIRST_GAIN_MS * GAIN_KEPT ** (turn - 1));

/** Its `points` are all finds so far, and its `claims` those on the cards that lie. */
interface Team extends Table {
  /** The time left at `readAt`. It runs only while the cards are face up. */
  leftMs: number;
  readAt: number;
  /** How many cards have been dealt since the first ones. */
  deals: number;
}

const turnsOf = (points: readonly Find[], seatCount: number): number =>
  Math.min(...range(seatCount).map((seat) => scoreOf({ points }, seat)));

const turnsIn = (team: Team): number => turnsOf(team.points, team.waitsMs.length);

const haveAllFound = ({ claims, waitsMs }: Team): boolean => claims.length === waitsMs.length;

const leftAt = ({ leftMs, readAt }: Team, at: number): number =>
  Math.max(0, leftMs - Math.max(0, at - readAt));

/** The middle card goes to each seat in turn, so that nobody plays on one card for long. */
const dealt = (deck: Deck, cards: TableCards, deals: number): TableCards =>
  cardsAfter(deck, cards, deals % cards.seatCount);

function press(deck: Deck, team: Team, pressed: TablePress): Team {
  const verdict = teamUp.verdictOf(deck, team, pressed);
  if (!verdict) return team;
  const next = { ...team, ...collect.move(deck, team, { type: 'press', ...pressed }) };
  const find = next.claims.at(-1);
  if (verdict === 'wrong' || !find) return next;
  next.points = [...team.points, { ...find, ms: Math.round(find.ms) }];
  if (haveAllFound(next)) next.leftMs += gainMs(turnsIn(next));
  return next;
}

function tick(team: Team, at: number): Team {
  if (team.isTimeUp || at <= team.readAt) return team;
  const leftMs = leftAt(team, at);
  return { ...team, leftMs, readAt: at, isTimeUp: leftMs === 0 || undefined };
}

/** Every seat's score is the team's: how often the middle card has turned. */
export const teamUp: Game<Team> = {
  ...collect,
  seatCounts: [1, 2, 3, 4],
  lengths: [START_SECONDS],
  hasWaits: false,
  isTeam: true,
  goalOf: () => Infinity,
  mostAnswers: ({ target }, seatCount) =>
    seatCount * Math.ceil((1000 * target + ALL_GAINS_MS) / QUICK_TURN_MS),

  start(deck, setup, { points, sitOuts, isTimeUp, clock }) {
    const table = collect.start(deck, { ...setup, target: Infinity }, { points: [], sitOuts });
    const seatCount = setup.waitsMs.length;
    const turns = turnsOf(points, seatCount);
    const { leftMs, deals } = clock ?? { leftMs: 1000 * setup.target, deals: turns };
    const cards = range(deals).reduce((lying, deal) => dealt(deck, lying, deal), table.cards);
    const claims = range(seatCount)
      .filter((seat) => scoreOf({ points }, seat) > turns)
      .map((seat) => ({ seat, ms: 0 }));
    return { ...table, cards, points, claims, isTimeUp, leftMs, readAt: Infinity, deals };
  },
  move(deck, team, event) {
    switch (event.type) {
      case 'turn':
        return { ...team, turnedAt: event.at, readAt: event.at };
      case 'press':
        return press(deck, team, event);
      case 'settle': {
        if (!haveAllFound(team)) return team;
        const table = withNextCards(deck, team, team.deals % team.cards.seatCount, event.at);
        return { ...team, ...table, deals: team.deals + 1 };
      }
      case 'tick':
        return tick(team, event.at);
      case 'withdraw':
        return team;
    }
  },
  verdictOf: (deck, team, pressed) =>
    leftAt(team, pressed.at) > 0 ? collect.verdictOf(deck, team, pressed) : undefined,
  dueAt: (team, now) =>
    team.isTimeUp ? Infinity : Math.min(collect.dueAt(team, now), team.readAt + team.leftMs),
  view(team, now) {
    const { seats, ...view } = collect.view(team, now);
    const score = turnsIn(team);
    return {
      ...view,
      seats: seats.map((seat) => ({ ...seat, score })),
      clock: { leftMs: leftAt(team, now), gainedMs: score > 0 ? gainMs(score) : 0 },
      isOver: !!team.isTimeUp,
    };
  },
  nextCards: (deck, { cards, deals }) => [dealt(deck, cards, deals)],
  // The clock stands still during a break, so the game goes on with cards that nobody has seen.
  progress: ({ points, sitOuts, isTimeUp, leftMs, deals }) => ({
    points,
    sitOuts,
    isTimeUp,
    clock: { leftMs: Math.ceil(leftMs), deals: deals + 1 },
  }),
  standings: ({ names, points }) =>
    names.map(() => ({ score: turnsOf(points, names.length), hasWon: false })),
};
