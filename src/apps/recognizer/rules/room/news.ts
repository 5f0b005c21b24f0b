// What a room's members are told, from how it has changed.
import { lanesOf, turnsAt } from './game.ts';
import type { FromRoom, GameView, View } from './protocol.ts';
import type { Game, Letter, Room } from './state.ts';

function gameView(room: Room, game: Game, now: number): GameView {
  const view = {
    number: room.gameNumber,
    seed: game.seed,
    turnsInMs: turnsAt(game) - now,
    lanes: lanesOf(room, game),
  };
  if (game.kind === 'race') return view;
  const { points, cards } = game.table;
  return { ...view, table: { step: points.length, pair: cards.lying, point: game.point } };
}

export function viewOf(room: Room, now: number): View {
  const { hostId, isLocked, result, showsResult } = room;
  // Field by field, so that no key can slip through.
  const members = room.members.map(({ id, name, look, isDisplay, awayAt, wins, games }) => {
    return { id, name, look, isDisplay, isAway: awayAt !== null, wins, games };
  });
  const game = room.game && gameView(room, room.game, now);
  return { hostId, isLocked, members, game, result, showsResult };
}

const SEEN = ['members', 'hostId', 'isLocked', 'gameNumber', 'showsResult'] as const;

/** Changes with every point, and when a game ends. */
const stageOf = ({ game }: Room): unknown => (game?.kind === 'first' ? game.point : game?.kind);

function changes(before: Room, after: Room, now: number): FromRoom[] {
  const setup: FromRoom[] =
    before.setup === after.setup ? [] : [{ type: 'setup', setup: after.setup }];
  if (SEEN.some((field) => before[field] !== after[field]) || stageOf(before) !== stageOf(after)) {
    return [...setup, { type: 'view', view: viewOf(after, now) }];
  }
  // Forty racers find a symbol forty times a second: too often to send everybody the whole view.
  const [was, is] = [before.game, after.game];
  if (was === is || was?.kind !== 'race' || is?.kind !== 'race') return setup;
  const moved = is.lanes.filter((lane, index) => lane !== was.lanes[index]);
  return moved.map((lane) => ({ type: 'progress', lane }));
}

/** `entrant` is a socket that has only now been let in, and is told everything. */
export function news(
  before: Room | undefined,
  after: Room,
  now: number,
  entrant?: string,
): Letter[] {
  const to = after.lines.map(({ socket }) => socket).filter((socket) => socket !== entrant);
  const told = before ? changes(before, after, now).map((message) => ({ to, message })) : [];
  const line = after.lines.find(({ socket }) => socket === entrant);
  if (!line) return told;
  // The ping comes first, so that drawing the room is not counted as part of the round trip.
  const greetings: FromRoom[] = [
    { type: 'ping', at: now },
    { type: 'welcome', id: line.id, setup: after.setup, view: viewOf(after, now) },
  ];
  return [...told, ...greetings.map((message) => ({ to: [line.socket], message }))];
}
