// What a page and a room say to each other. Both sides take their types from these schemas.
import * as z from 'zod/mini';
import { tidyName } from '#lib/name.ts';
import { MAX_SEED } from '#lib/random.ts';
import { item } from '#decks/rules/item.ts';
import { builtIn, deckLabel, deckRecipe } from '#decks/rules/recipe.ts';
import { GAMES, kindsOn } from '../games/list.ts';
import { answers, hardItem, itemList } from '../misses.ts';
import { MOST_WRONG_PICKS, TEAM_COUNTS } from './limits.ts';

/** Every message carries it as `v`. A change to a message, or to the deal, needs a new one. */
export const PROTOCOL = 2;

const count = z.int().check(z.minimum(0));
/** On the room's clock, which no device shares. A view says what that clock reads `now`. */
const time = z.int();
const seed = count.check(z.maximum(MAX_SEED));
const teamCount = z.literal(TEAM_COUNTS);
const kind = z.literal(kindsOn('room'));

/** The host's choices. `length` is the points that win, or the cards of a race. */
const setup = z
  .strictObject({ kind, length: count, deck: deckRecipe })
  .check(z.refine((chosen): boolean => GAMES[chosen.kind].lengths.includes(chosen.length)));

export type Setup = z.infer<typeof setup>;
export const USUAL_SETUP = { kind: 'first', length: 5, deck: builtIn(8) } satisfies Setup;

/** A device's secret, by which it takes its seat again. */
const key = z.string().check(z.regex(/^[\da-f]{32}$/));
const typedName = z.pipe(
  z.string().check(z.maxLength(400)),
  z.pipe(z.transform(tidyName), z.string().check(z.minLength(1))),
);

/** A socket's first message. */
const hello = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(['open', 'join']), key, name: typedName }),
  // `ifAway` leaves a seat alone that another tab is using.
  z.strictObject({ type: z.literal('return'), key, ifAway: z.optional(z.boolean()) }),
]);

/** What only the host may say. */
const command = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('choose'), setup }),
  z.strictObject({ type: z.literal('start'), setup, seed }),
  z.strictObject({ type: z.literal('end') }),
  z.strictObject({ type: z.literal('lobby') }),
  z.strictObject({ type: z.literal('lock'), isLocked: z.boolean() }),
  z.strictObject({ type: z.literal(['remove', 'promote', 'admit', 'decline']), id: count }),
  // Draws teams by lot, and moves one player by hand.
  z.strictObject({ type: z.literal('teams'), count: teamCount, seed }),
  z.strictObject({ type: z.literal('team'), id: count, team: count }),
  // The games up to this one are in the host's report, so the room may forget them.
  z.strictObject({ type: z.literal('saved'), game: count }),
]);

/** For each missed symbol: that one, and the first that was pressed in its place. */
export const wrongPicks = z
  .array(z.tuple([z.string(), z.string()]))
  .check(z.maxLength(MOST_WRONG_PICKS));

/** All that a player has done so far, so a move that is lost or received twice does no harm. */
const move = z.strictObject({
  type: z.literal('move'),
  game: count,
  /** A round is one pair, or a whole race. */
  round: count,
  /** The finds of this round. */
  symbols: z.array(z.string()),
  /** From the device's own showing of the round to the last of them. */
  ms: count.check(z.maximum(86_400_000)),
  /** These two are of the whole game. */
  wrongPresses: count.check(z.maximum(100_000)),
  wrongPicks,
});

export const toRoom = z.discriminatedUnion('type', [
  hello,
  command,
  move,
  z.strictObject({ type: z.literal('display'), isDisplay: z.boolean() }),
  z.strictObject({ type: z.literal('leave') }),
  z.strictObject({ type: z.literal('pong'), at: count }),
]);

export type Hello = z.infer<typeof hello>;
export type Command = z.infer<typeof command>;
export type Move = z.infer<typeof move>;
export type ToRoom = z.infer<typeof toRoom>;

/** A member's `team` is for the next game, and a player's is the one that they played for. */
const person = { id: count, name: z.string(), look: count, team: z.optional(count) };

const member = z.object({ ...person, isDisplay: z.boolean(), isAway: z.boolean(), wins: count });

/** Somebody's part in one game. It outlasts their leaving the room. */
const player = z.object({
  ...person,
  /**
   * - `absent`: has a seat, but has not been there since the cards turned.
   * - `watching`: came after the start.
   * - `unplaced`: was removed during the game or on its podium.
   */
  role: z.literal(['playing', 'absent', 'watching', 'unplaced']),
  exit: z.optional(z.literal(['left', 'removed'])),
  /** Whether their device has been heard from since the cards turned. */
  tookPart: z.boolean(),
  score: count,
  /** Once a race is finished. */
  timeMs: z.nullable(count),
  fastestMs: z.nullable(count),
  wrongPresses: count,
  earlierWins: count,
  /** Only for the host, who writes the report. */
  answers: z.optional(answers),
});

const pair = z.array(z.object({ symbols: z.readonly(z.array(z.string())), draw: count }));
const point = z.object({ seat: count, symbol: z.string(), ms: count, pair });

const round = z.object({
  number: count,
  turnsAt: time,
  /** Where everybody sees the same cards: the pair to play, and the latest point. */
  shared: z.optional(z.object({ pair, point: z.nullable(point) })),
});

const game = z.object({
  number: count,
  kind,
  length: count,
  deck: deckLabel,
  seed: count,
  startsAt: time,
  /** `over`: it ended by itself, so a racer who was away may still play on. `closed`: nobody may. */
  stage: z.literal(['running', 'over', 'closed']),
  round,
  players: z.array(player),
  /** Only for the host: the items that `answers` are about. */
  list: z.optional(itemList),
});

const view = z.object({
  now: time,
  hostId: count,
  /** Who may start games while a playing host is away. */
  standInId: z.nullable(count),
  isLocked: z.boolean(),
  teamCount,
  hasTeamsByHand: z.boolean(),
  members: z.array(member),
  /** The one under way, or else the latest. */
  game: z.nullable(game),
  showsResult: z.boolean(),
  /** Empty except on a game's ending: what most players missed, and what this one did. */
  hardest: z.array(hardItem),
  ownMisses: z.array(z.object({ item, pressed: item })),
  /** Empty except for the host: who asks to come in, and the earlier games not yet `saved`. */
  applicants: z.array(z.object({ id: count, name: z.string(), wantsSeat: z.boolean() })),
  unsaved: z.array(game),
});

/** After these the socket stays open. */
const objection = z.literal(['not-host', 'no-players', 'no-place', 'photos']);

// prettier-ignore
const refusal = z.literal([
  'no-room', 'gone', 'code-taken', 'name-taken', 'full', 'locked', 'removed', 'declined', 'seated',
  'replaced', 'moved', 'idle', 'left', 'silent', 'busy', 'too-often', 'too-fast', 'too-big',
  'malformed', 'version',
]);

export const fromRoom = z.discriminatedUnion('type', [
  z.object({ type: z.literal('welcome'), id: count, setup, view }),
  // The host must decide first.
  z.object({ type: z.literal('wait'), wantsSeat: z.boolean() }),
  z.object({ type: z.literal('setup'), setup }),
  z.object({ type: z.literal('view'), view }),
  z.object({ type: z.literal('progress'), player }),
  z.object({ type: z.literal('ping'), at: time }),
  z.object({ type: z.literal('objection'), reason: objection }),
  // The socket's last message.
  z.object({ type: z.literal('refused'), reason: refusal }),
]);

export type MemberView = z.infer<typeof member>;
export type PlayerView = z.infer<typeof player>;
export type Point = z.infer<typeof point>;
export type Round = z.infer<typeof round>;
export type GameView = z.infer<typeof game>;
export type View = z.infer<typeof view>;
export type Objection = z.infer<typeof objection>;
export type Refusal = z.infer<typeof refusal>;
export type FromRoom = z.infer<typeof fromRoom>;

/** What a message of any version has. */
export const versioned = z.looseObject({ v: z.int() });

export const encode = (message: ToRoom | FromRoom): string =>
  JSON.stringify({ v: PROTOCOL, ...message });
