// What the page does with a socket's text before it believes it.
import * as z from 'zod/mini';
import { parseJson } from '../../../../platform/storage/format.ts';
import { deckRecipe } from '../../decks/fields.ts';
import {
  OBJECTIONS,
  PROTOCOL,
  RACE_LENGTHS,
  REFUSALS,
  type FromRoom,
} from '../../rules/room/protocol.ts';
import { TARGETS } from '../../rules/table.ts';

const [number, text, flag] = [z.int(), z.string(), z.boolean()];
const kind = z.literal(['first', 'race']);
const setup = z.object({
  kind,
  target: z.literal(TARGETS),
  cardCount: z.literal(RACE_LENGTHS),
  deck: deckRecipe,
});
const person = { id: number, name: text, look: number, wins: number, games: number };
const lane = { id: number, score: number, ms: z.nullable(number) };
const pair = z.array(z.object({ index: number, draw: number }));
const point = z.object({ id: number, symbol: text, ms: number, pair });

const game = z.object({
  number,
  seed: number,
  turnsInMs: number,
  lanes: z.array(z.object(lane)),
  table: z.optional(z.object({ step: number, pair, point: z.nullable(point) })),
});
const placings = z.array(z.object({ ...person, ...lane, place: number }));
const view = z.object({
  hostId: number,
  isLocked: flag,
  members: z.array(z.object({ ...person, isDisplay: flag, isAway: flag })),
  game: z.nullable(game),
  result: z.nullable(z.object({ number, kind, goal: number, placings })),
  showsResult: flag,
});

const fromRoom: z.ZodMiniType<FromRoom> = z.union([
  z.object({ type: z.literal('progress'), lane: z.object(lane) }),
  z.object({ type: z.literal('ping'), at: number }),
  z.object({ type: z.literal('view'), view }),
  z.object({ type: z.literal('welcome'), id: number, setup, view }),
  z.object({ type: z.literal('setup'), setup }),
  z.object({ type: z.literal('objection'), reason: z.literal(OBJECTIONS) }),
  z.object({ type: z.literal('refused'), reason: z.literal(REFUSALS) }),
]);

const envelope = z.object({ v: number });

export type Unreadable = 'old-page' | 'old-server' | 'malformed';

export function readMessage(data: string): FromRoom | Unreadable {
  const json = parseJson(data);
  const version = z.safeParse(envelope, json).data?.v;
  if (version === undefined) return 'malformed';
  if (version !== PROTOCOL) return version > PROTOCOL ? 'old-page' : 'old-server';
  return z.safeParse(fromRoom, json).data ?? 'malformed';
}
