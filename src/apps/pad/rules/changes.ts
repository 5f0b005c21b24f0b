// Writes an edited table into a game's list of changes.
import { itemAt } from '#lib/list.ts';
import { openTable, type Draft, type Game, type Stage } from './game.ts';
import { clockwiseFrom, guessOrder, tableAt, type Change, type Rules } from './table.ts';
import { kindOf, mostPlayers } from './kind.ts';
import { FEWEST_PLAYERS } from './players.ts';

const less = (players: readonly number[], others: readonly number[]): number[] =>
  players.filter((player) => !others.includes(player));

/** The round in which players come and go: the next, once this one's cards are being played. */
export function arrivalRound({ rounds, stage }: Game): number {
  return rounds.length + (stage === 'play' || stage === 'results' ? 2 : 1);
}

/** Gives each arrival a seat among `seats`, after the same neighbour as in `model`. */
export function seatedAsIn(model: number[], arrivals: number[], seats: number[]): number[] {
  return less(arrivals, seats).reduce((seated, player) => {
    const neighbour = clockwiseFrom(model, player).findLast((other) => seated.includes(other));
    const at = neighbour === undefined ? seated.length : seated.indexOf(neighbour) + 1;
    return [...seated.slice(0, at), player, ...seated.slice(at)];
  }, seats);
}

function withChange(game: Game, change: Change): Game {
  const earlier = game.changes.find(({ round }) => round === change.round);
  const changes = [...game.changes.filter((other) => other !== earlier), { ...earlier, ...change }];
  return { ...game, changes: changes.sort((a, b) => a.round - b.round) };
}

function withSeats(game: Game, round: number, seats: number[]): Game {
  const isSame = String(tableAt(game, round).seats) === String(seats);
  return isSame ? game : withChange(game, { round, seats });
}

/** Applies to a change the arrivals and departures between two seatings, if they fit. */
export function withMoves(game: Game, change: Change, before: number[], after: number[]): Change {
  if (!change.seats) return change;
  const seats = seatedAsIn(after, less(after, before), less(change.seats, less(before, after)));
  const isTable = seats.length >= FEWEST_PLAYERS && seats.length <= mostPlayers(kindOf(game));
  return isTable ? { ...change, seats } : change;
}

/** Passes arrivals and departures on to the changes of rounds that were taken back. */
function passedOn(game: Game, arrival: number, before: number[]): Game {
  const after = tableAt(game, arrival).seats;
  const changes = game.changes.map((change) =>
    change.round > arrival ? withMoves(game, change, before, after) : change,
  );
  return { ...game, changes };
}

function withSeating(game: Game, { order, leaving, dealer }: Draft): Game {
  const [now, arrival] = [openTable(game), arrivalRound(game)];
  const around = clockwiseFrom(order, dealer);
  const before = tableAt(game, arrival).seats;
  if (arrival === now.number) {
    return passedOn(withSeats(game, arrival, less(around, leaving)), arrival, before);
  }
  const seats = around.filter((player) => now.seats.includes(player));
  const nextDealer = itemAt(clockwiseFrom(order, itemAt(seats, 0)), 1);
  const next = less(clockwiseFrom(order, nextDealer), leaving);
  return passedOn(withSeats(withSeats(game, now.number, seats), arrival, next), arrival, before);
}

/** Each rule that was edited holds from this round on, whatever was chosen in later ones. */
function withRules(game: Game, before: Draft, after: Draft): Game {
  const unedited = new Map(Object.entries(before.rules));
  const edits = Object.entries(after.rules).filter(([rule, now]) => now !== unedited.get(rule));
  if (edits.length === 0) return game;
  const round = openTable(game).number;
  const rules = Object.fromEntries(edits);
  const changes = withChange(game, { round }).changes.map((change) =>
    change.round === round || (change.round > round && change.rules)
      ? { ...change, rules: { ...change.rules, ...rules } }
      : change,
  );
  return { ...game, changes };
}

/** The stage to show in place of one that the rules skip. */
export function stageUnder({ quick }: Rules, stage: Stage): Stage {
  if (!quick) return stage;
  return stage === 'deal' || stage === 'guess' ? 'guess' : 'results';
}

/** Moves to a stage that the rules still have, and to the first guess that is still to be made. */
function atSamePosition(game: Game, before: Game): Game {
  const table = openTable(game);
  if (game.stage === 'guess') {
    const confirmed = guessOrder(openTable(before)).slice(0, before.turn);
    const turn = guessOrder(table).findIndex((player) => !confirmed.includes(player));
    return { ...game, turn: turn < 0 ? table.seats.length - 1 : turn };
  }
  return { ...game, stage: stageUnder(table.rules, game.stage) };
}

export function withTable(game: Game, before: Draft, after: Draft): Game {
  const seating = ({ order, leaving, dealer }: Draft): string => [order, leaving, dealer].join(';');
  const seated = seating(before) === seating(after) ? game : withSeating(game, after);
  return atSamePosition(withRules(seated, before, after), game);
}
