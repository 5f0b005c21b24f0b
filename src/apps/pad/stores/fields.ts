// The stored shape of a game. Whatever is damaged is replaced, so that the rest still plays.
import * as z from 'zod/mini';
import { rows, seed, timestamp, wholeNumber } from '#platform/storage/format.ts';
import { finishedGame, isOver, openTable, STAGES, type Draft, type Game } from '../rules/game.ts';
import { KIND_NAMES, LARGEST_PACK, MOST_CARDS, MOST_POINTS, PATTERNS } from '../rules/kind.ts';
import { READY_MADE, SMALLEST_PACK, type Kind } from '../rules/kind.ts';
import { MOST_ROUNDS, PLAIN_RULES, type Sheet } from '../rules/table.ts';
import {
  FEWEST_PLAYERS,
  LATE_STARTS,
  MASCOTS,
  MOST_ON_SHEET,
  MOST_PLAYERS,
} from '../rules/players.ts';
import { BLANK_ROUND, type OpenRound, type Round } from '../rules/round.ts';

const orAbsent = <T>(field: z.ZodMiniType<T>): z.ZodMiniType<T | undefined> =>
  z.catch(z.optional(field), undefined);

const flag = z.catch(z.boolean(), false);
const name = z.string().check(z.minLength(1));
const mascot = z.catch(z.enum(MASCOTS), 'cat');
const late = z.optional(z.catch(z.enum(LATE_STARTS), 'zero'));
const roundNumber = wholeNumber(MOST_ROUNDS, 1);
const index = wholeNumber(MOST_ON_SHEET - 1);
const counts = z.array(z.nullable(wholeNumber(MOST_CARDS)));
const round = z.object({ guesses: counts, tricks: counts });

const everyRule = z.object({
  evenGuesses: flag,
  lostTrick: flag,
  quick: flag,
  everySecond: flag,
  stopAfter: z.catch(wholeNumber(MOST_ROUNDS), 0),
});

export const time = z.catch(timestamp, 0);
export const player = z.object({ name, mascot });
export const rules = z.catch(everyRule, PLAIN_RULES);

type Whole = (most: number, least: number) => z.ZodMiniType<number>;

/** `numberIn` gives the schema of a number from its limits. */
export function kindWith(numberIn: Whole): z.ZodMiniType<Kind> {
  const plain: Kind = { ...READY_MADE.sixty, name: 'own' };
  const points = z.catch(numberIn(MOST_POINTS, -MOST_POINTS), 0);
  const scoring = z.object({ correct: points, trick: points, wrongTrick: points, off: points });
  const kind = z.object({
    name: z.catch(z.enum(KIND_NAMES), plain.name),
    pack: z.catch(numberIn(LARGEST_PACK, SMALLEST_PACK), plain.pack),
    hands: z.catch(z.enum(PATTERNS), plain.hands),
    largest: z.catch(numberIn(MOST_CARDS, 0), plain.largest),
    scoring: z.catch(scoring, plain.scoring),
  });
  return z.catch(kind, plain);
}

const mendKind = (kind: Kind): Kind => (kind.name === 'own' ? kind : READY_MADE[kind.name]);

const distinct = z.array(index).check(z.refine((list) => new Set(list).size === list.length));

const change = z.object({
  round: roundNumber,
  seats: orAbsent(distinct.check(z.minLength(FEWEST_PLAYERS), z.maxLength(MOST_PLAYERS))),
  rules: orAbsent(z.partial(everyRule)),
});

// Players and rounds are known by their position, so a damaged one is replaced, never dropped.
const onSheet = z.catch(z.object({ name: z.catch(name, '?'), mascot, late }), {
  name: '?',
  mascot: 'cat',
});

const sheetFields = {
  id: z.catch(seed, 0),
  startedAt: time,
  changedAt: time,
  players: z.array(onSheet).check(z.minLength(FEWEST_PLAYERS), z.maxLength(MOST_ON_SHEET)),
  rules,
  kind: z.optional(kindWith(wholeNumber).check(z.overwrite(mendKind))),
  changes: rows(change),
  rounds: z.catch(z.array(z.catch(round, BLANK_ROUND)), () => []),
};

/**
 * Whether this could be round `number` at any table. It is not held to this game's table, so that
 * damage to a rule or a change costs no round.
 */
function fits({ guesses, tricks }: Round, number: number, { kind }: Sheet): boolean {
  const mostCards = kind ? MOST_CARDS : 2 * number - 1;
  return (
    guesses.length === tricks.length &&
    guesses.length >= FEWEST_PLAYERS &&
    [...guesses, ...tricks].every((count) => (count ?? 0) <= mostCards)
  );
}

function mendSheet<T extends Sheet>(stored: T): T {
  const changes = stored.changes.filter(({ seats = [] }) =>
    seats.every((seat) => seat < stored.players.length),
  );
  const rounds = stored.rounds
    .slice(0, MOST_ROUNDS)
    .map((closed, at) => (fits(closed, at + 1, stored) ? closed : BLANK_ROUND));
  return { ...stored, changes, rounds };
}

function fitsDraft({ players, order, dealer }: Draft, game: Game): boolean {
  return (
    players.length >= game.players.length &&
    [dealer, ...openTable(game).seats].every((seat) => order.includes(seat)) &&
    order.every((seat) => seat < players.length)
  );
}

/** Sets `endsAt`. The site's menu loads no rules, and offers a game until that time. */
export const forMenu = (game: Game): Game & { endsAt?: number } => ({
  ...game,
  endsAt: isOver(game) ? 0 : undefined,
});

function mendGame(stored: Game): Game {
  const game = mendSheet(stored);
  const { rounds, stage, turn, correction, draft } = game;
  const canCorrect =
    correction &&
    correction.number <= rounds.length &&
    fits(correction.round, correction.number, game);
  return {
    ...forMenu(game),
    turn: stage === 'guess' && turn < openTable(game).seats.length ? turn : 0,
    correction: canCorrect ? correction : undefined,
    draft: draft && fitsDraft(draft, game) ? draft : undefined,
  };
}

const openRound: z.ZodMiniType<OpenRound> = z.extend(round, {
  reached: orAbsent(z.enum(['guessed', 'closed'])),
});

const correction = z.object({ number: roundNumber, stage: z.enum(['guess', 'results']), round });

const draft = z.object({
  players: z.array(z.object({ name: z.string(), mascot, late })).check(z.maxLength(MOST_ON_SHEET)),
  order: distinct,
  leaving: distinct,
  dealer: index,
  rules,
});

const edited = z.object({
  stage: z.enum(STAGES),
  turn: wholeNumber(MOST_PLAYERS - 1),
  round: z.optional(round),
  players: z.optional(sheetFields.players),
  changes: z.optional(z.array(change)),
});

const edit = z
  .object({
    closed: wholeNumber(MOST_ROUNDS),
    ended: z.boolean(),
    number: z.optional(roundNumber),
    from: edited,
    to: edited,
  })
  .check(
    z.refine(({ number, from, to }) =>
      [from, to].every((side) => (number ? side.round : side.players && side.changes)),
    ),
  );

const copy = z.object({
  ...sheetFields,
  ahead: z.catch(z.array(z.catch(openRound, BLANK_ROUND)), () => []),
  stage: z.catch(z.enum(STAGES), 'guess'),
  turn: z.catch(wholeNumber(), 0),
  endedEarly: flag,
  replaced: z.optional(rows(z.string().check(z.regex(/^\w+=[\w.]+$/)))),
});

const rivals = z.optional(rows(copy.check(z.overwrite(mendGame))));

export const game: z.ZodMiniType<Game> = z
  .extend(copy, {
    rivals,
    correction: orAbsent(correction),
    draft: orAbsent(draft),
    done: z.optional(rows(edit)),
    undone: z.optional(rows(edit)),
    handedOver: orAbsent(wholeNumber(MOST_ROUNDS)),
  })
  .check(z.overwrite(mendGame));

/** A row of the history. Up to version 2 it was a finished game's sheet, and had no stage. */
export const historyRow: z.ZodMiniType<Game> = z
  .pipe(
    z.extend(copy, { rivals, stage: orAbsent(z.enum(STAGES)) }),
    z.transform(({ stage, ...row }) =>
      mendGame(stage ? { ...row, stage } : finishedGame(mendSheet(row))),
    ),
  )
  // A finished game with no rounds would count as a win for everyone.
  .check(z.refine((row) => row.rounds.length > 0 || !isOver(row)));
