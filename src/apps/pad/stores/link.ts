// A game as text for a link or a QR code. docs/pad.md describes it.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { codeAfter, decodeLink, encodeLink, type LinkRefusal } from '#lib/link-code.ts';
import { open, parseJson } from '#platform/storage/format.ts';
import type { Game } from '../rules/game.ts';
import { READY_MADE, SCORING_PARTS, type Kind } from '../rules/kind.ts';
import type { Counts, OpenRound } from '../rules/round.ts';
import { savedGames } from './games.ts';

const FRAGMENT = '#game=';
const LINK_VERSION = 3;
/** The version of the stored game that a link spells out. */
const GAME_VERSION = 3;
/** Longer than any real game's: twelve players with the longest names need about 20,000. */
const LONGEST_CODE = 30_000;
const NONE = '.';
/** One for each number of tricks, from 0 to 40. */
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDE';

// A QR code is easier to read the less it holds, so fields go by position and rounds as digits.
// prettier-ignore
const FIELDS = [
  'id', 'startedAt', 'changedAt', 'players', 'rules', 'changes', 'rounds', 'ahead', 'stage', 'turn', 'endedEarly',
  'replaced', 'kind',
] as const;

const packCounts = (counts: Counts): string =>
  counts.map((count) => (count === null ? NONE : DIGITS[count])).join('');

const unpackCounts = (text = ''): Counts =>
  [...text].map((digit) => (digit === NONE ? null : DIGITS.indexOf(digit)));

const packRounds = (rounds: OpenRound[]): string =>
  rounds
    .map(({ guesses, tricks, reached }) => [packCounts(guesses), packCounts(tricks), reached])
    .map((parts) => parts.filter((part) => part !== undefined).join('/'))
    .join(' ');

const unpackRounds = (text: string): unknown[] =>
  (text.match(/\S+/g) ?? []).map((round) => {
    const [guesses, tricks, reached] = round.split('/');
    return { guesses: unpackCounts(guesses), tricks: unpackCounts(tricks), reached };
  });

const packedGame = z.looseObject({
  players: z.array(z.array(z.string())),
  rounds: z.string(),
  ahead: z.string(),
  replaced: z.optional(z.string()),
  kind: z.optional(z.array(z.unknown())),
});

/** A ready-made game needs only its name. */
function packKind({ name, pack, hands, largest, scoring }: Kind): unknown[] {
  const points = SCORING_PARTS.map((part) => scoring[part]);
  return name === 'own' ? [name, pack, hands, largest, ...points] : [name];
}

function unpackKind([name, pack, hands, largest, ...points]: unknown[]): unknown {
  const scoring = Object.fromEntries(SCORING_PARTS.map((part, at) => [part, points[at]]));
  const readyMade = Object.values(READY_MADE).find((kind) => kind.name === name);
  return readyMade ?? { name, pack, hands, largest, scoring };
}

/** A game as a short list for JSON, without its unsaved edits and conflicting copies. */
export function packGame(game: Game): unknown[] {
  const packed = {
    ...game,
    players: game.players.map(({ name, mascot, late }) => [name, mascot, ...(late ? [late] : [])]),
    rules: Object.fromEntries(Object.entries(game.rules).filter(([, value]) => value)),
    rounds: packRounds(game.rounds),
    ahead: packRounds(game.ahead),
    replaced: game.replaced?.join(' ') ?? '',
    kind: game.kind && packKind(game.kind),
  };
  return FIELDS.slice(0, game.kind ? undefined : -1).map((field) => packed[field]);
}

function unpack(values: unknown): unknown {
  // The 60-card game lacks the last field, and version 1 the last two.
  if (!Array.isArray(values) || values.length < FIELDS.length - 2) return undefined;
  const fields = Object.fromEntries(FIELDS.map((field, index) => [field, values[index]]));
  const packed = z.safeParse(packedGame, fields).data;
  return (
    packed && {
      ...packed,
      players: packed.players.map(([name, mascot, late]) => ({ name, mascot, late })),
      rounds: unpackRounds(packed.rounds),
      ahead: unpackRounds(packed.ahead),
      replaced: packed.replaced?.match(/\S+/g) ?? undefined,
      kind: packed.kind && unpackKind(packed.kind),
    }
  );
}

/** Nothing, unless the game is whole. */
export function unpackGame(values: unknown): Game | undefined {
  const opened = open(savedGames.format, { version: GAME_VERSION, games: [unpack(values)] });
  return opened.state === 'read' && opened.losses === 0 ? opened.value.games[0] : undefined;
}

/** A value as deflated JSON, which is a link's payload. */
export const deflated = (value: unknown): number[] => [
  ...deflateSync(strToU8(JSON.stringify(value))),
];

/** The reverse, or nothing if the bytes are damaged. */
export function inflated(bytes: Uint8Array): unknown {
  try {
    return parseJson(strFromU8(inflateSync(bytes)));
  } catch {
    return undefined;
  }
}

export const encodeGame = (game: Game): string =>
  encodeLink(LINK_VERSION, deflated(packGame(game)));

export function decodeGame(code: string | undefined): Game | LinkRefusal {
  const payload = decodeLink(code?.slice(0, LONGEST_CODE), LINK_VERSION);
  if (typeof payload === 'string') return payload;
  const values = payload.version < 3 ? parseJson(payload.text) : inflated(payload.bytes);
  return unpackGame(values) ?? 'damaged';
}

export const linkFragment = (game: Game): string => FRAGMENT + encodeGame(game);

export const gameInFragment = (hash: string): Game | LinkRefusal =>
  decodeGame(codeAfter(FRAGMENT, hash));
