import * as z from 'zod/mini';
import { seed, timestamp, wholeNumber } from '../../../platform/storage/format.ts';
import { opening, STAGES, type Game, type Sheet } from '../rules/game.ts';
import { FEWEST_PLAYERS, MASCOTS, MOST_PLAYERS } from '../rules/players.ts';
import { fits, LOST_ROUND, PLAIN_RULES, roundsFor } from '../rules/round.ts';

const flag = z.catch(z.boolean(), false);
const name = z.string().check(z.refine((text) => text !== ''));
const mascot = z.catch(z.enum(MASCOTS), 'cat');
const counts = z.array(wholeNumber());
const round = z.object({ guesses: counts, tricks: counts });

export const time = z.catch(timestamp, 0);
export const player = z.object({ name, mascot });
export const houseRules = z.catch(
  z.object({ evenGuesses: flag, lostTrick: flag, quick: flag }),
  PLAIN_RULES,
);

// Seats and rounds are known by their position, so a damaged one is replaced, never dropped.
const seat = z.catch(z.object({ name: z.catch(name, '?'), mascot }), { name: '?', mascot: 'cat' });

const sheetFields = {
  id: z.catch(seed, 0),
  startedAt: time,
  changedAt: time,
  players: z
    .array(seat)
    .check(z.refine(({ length }) => length >= FEWEST_PLAYERS && length <= MOST_PLAYERS)),
  rules: houseRules,
  rounds: z.catch(z.array(z.catch(round, LOST_ROUND)), () => []),
};

function mendSheet<T extends Sheet>(sheet: T): T {
  const seats = sheet.players.length;
  const rounds = sheet.rounds
    .slice(0, roundsFor(seats))
    .map((closed, index) => (fits(closed, index + 1, seats) ? closed : LOST_ROUND));
  return { ...sheet, rounds };
}

function mendGame(stored: Game): Game {
  const game = mendSheet(stored);
  const { players, rules, rounds, open, turn, correction } = game;
  const seats = players.length;
  const canCorrect =
    correction && rounds[correction.number - 1] && fits(correction.round, correction.number, seats);
  return {
    ...game,
    turn: turn < seats ? turn : 0,
    ...(!fits(open, rounds.length + 1, seats) && opening(seats, rules)),
    correction: canCorrect ? correction : undefined,
  };
}

/** A finished game. With no round left of it, it would count as a win for everyone. */
export const sheet = z.object(sheetFields).check(
  z.refine(({ rounds }) => rounds.length > 0),
  z.overwrite(mendSheet<Sheet>),
);

const correction = z.object({ number: wholeNumber(), stage: z.enum(['guess', 'results']), round });

export const game = z
  .object({
    ...sheetFields,
    open: z.catch(round, LOST_ROUND),
    stage: z.catch(z.enum(STAGES), 'guess'),
    turn: z.catch(wholeNumber(), 0),
    endedEarly: flag,
    correction: z.catch(z.optional(correction), undefined),
  })
  .check(z.overwrite(mendGame));
