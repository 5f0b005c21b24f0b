// A saved correction or change to the table is a step that Take back undoes, like a guess.
import { stageUnder, withMoves } from './changes.ts';
import { openTable, type Edit, type Edited, type Game } from './game.ts';
import { tableAt, type Change } from './table.ts';

function withSortedFields(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)));
}

/** Compares without regard to the order of fields, which reading from storage changes. */
const isSame = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, withSortedFields) === JSON.stringify(b, withSortedFields);

/** The part of a game that an edit changes: the round of that number, or else the table. */
function partOf({ stage, turn, players, changes, rounds }: Game, number?: number): Edited {
  if (number) return { stage, turn, round: rounds[number - 1] };
  return { stage, turn, players, changes };
}

/** `after`, with the edit that led to it noted. `number` is that of a corrected round. */
export function withEdit(before: Game, after: Game, number?: number): Game {
  const [from, to] = [partOf(before, number), partOf(after, number)];
  if (isSame(from, to)) return after;
  const edit = { closed: after.rounds.length, ended: after.endedEarly, number, from, to };
  return { ...after, done: [...(after.done ?? []), edit] };
}

/** A game at an edit's position, or the nearest one that its table has now. */
function movedTo(game: Game, { stage, turn }: Edited): Game {
  const { rules, seats } = openTable(game);
  return { ...game, stage: stageUnder(rules, stage), turn: Math.min(turn, seats.length - 1) };
}

function standsAt(game: Game, { closed, ended }: Edit, side: Edited): boolean {
  const { stage, turn } = movedTo(game, side);
  return isSame(
    [game.rounds.length, game.endedEarly, game.stage, game.turn],
    [closed, ended, stage, turn],
  );
}

/** The edit that was the last thing done. */
export const lastEdit = (game: Game): Edit | undefined =>
  game.done?.slice(-1).find((edit) => standsAt(game, edit, edit.to));

/** The edit that was taken back at this position. */
export const undoneEdit = (game: Game): Edit | undefined =>
  game.undone
    ?.filter(({ closed }) => closed >= game.rounds.length)
    .slice(-1)
    .find((edit) => standsAt(game, edit, edit.from));

const changeIn = (changes: Change[], round: number): Change | undefined =>
  changes.find((change) => change.round === round);

/** Changes only what differs between `from` and `to`, since the rest may have been edited since. */
function tableTurned(game: Game, from: Edited, to: Edited): Game | undefined {
  const [{ players: were = [], changes: old = [] }, { players = [], changes = [] }] = [from, to];
  const isResized = players.length !== were.length;
  if (isResized && game.players.length !== were.length) return undefined;
  const isKept = ({ round }: Change): boolean =>
    isSame(changeIn(old, round), changeIn(changes, round));
  const then = { ...game, players: were, changes: old };
  const made = changes
    .filter((change) => !isKept(change))
    .map((change) =>
      withMoves(game, change, tableAt(then, change.round).seats, tableAt(game, change.round).seats),
    );
  const named = (isResized ? players : game.players).map(
    (player, at) => (isSame(players[at], were[at]) ? game.players[at] : players[at]) ?? player,
  );
  return {
    ...game,
    players: named,
    changes: [...game.changes.filter(isKept), ...made]
      .filter(({ seats = [] }) => seats.every((seat) => seat < named.length))
      .sort((a, b) => a.round - b.round),
  };
}

/** The game with an edit done or undone, if it still fits. */
function turned(
  game: Game,
  number: number | undefined,
  from: Edited,
  to: Edited,
): Game | undefined {
  if (!number) {
    const seated = tableTurned(game, from, to);
    return seated && movedTo(seated, to);
  }
  if (!to.round || !isSame(game.rounds[number - 1], from.round)) return undefined;
  return { ...game, rounds: game.rounds.with(number - 1, to.round) };
}

const without = (edits: Edit[] = [], edit: Edit): Edit[] | undefined =>
  edits.length > 1 ? edits.filter((other) => other !== edit) : undefined;

export function undoEdit(game: Game, edit: Edit): Game {
  const undone = turned(game, edit.number, edit.to, edit.from);
  const done = without(game.done, edit);
  return undone ? { ...undone, done, undone: [...(game.undone ?? []), edit] } : { ...game, done };
}

/** Does again the edit that was taken back at this position. */
export function redoEdit(game: Game): Game {
  const edit = undoneEdit(game);
  if (!edit) return game;
  const rest = { ...game, undone: without(game.undone, edit) };
  const redone = turned(rest, edit.number, edit.from, edit.to);
  return redone ? withEdit(rest, redone, edit.number) : rest;
}

/** Going forward offers again the edits that were taken back, as it does the guesses. */
export const redoAll = (game: Game): Game => (undoneEdit(game) ? redoAll(redoEdit(game)) : game);

/** Playing on from where an edit was taken back drops that edit. */
export function withoutUndone(game: Game): Game {
  const edit = undoneEdit(game);
  return edit ? withoutUndone({ ...game, undone: without(game.undone, edit) }) : game;
}
