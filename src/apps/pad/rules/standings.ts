import { sum } from '../../../lib/list.ts';
import type { Sheet } from './game.ts';
import type { Player } from './players.ts';
import { score } from './round.ts';

const MEDALS = ['gold', 'silver', 'bronze'] as const;
type Medal = (typeof MEDALS)[number];

/** One player's line for one round. A lost round has no guess and no tricks. */
export interface Entry {
  guess?: number;
  tricks?: number;
  points: number;
  total: number;
}

interface Tally {
  total: number;
  /** How many rounds were guessed right. */
  correct: number;
}

interface Rank {
  place: number;
  medal?: Medal;
}

interface Standing extends Tally, Rank {
  player: Player;
  entries: Entry[];
  /** How many guesses are recorded: none for a lost round. */
  guesses: number;
}

function entriesOf({ rounds }: Sheet, seat: number): Entry[] {
  let total = 0;
  return rounds.map((round) => {
    const [guess, tricks] = [round.guesses[seat], round.tricks[seat]];
    const points = guess === undefined || tricks === undefined ? 0 : score(guess, tricks);
    total += points;
    return { guess, tricks, points, total };
  });
}

export function totalBefore(sheet: Sheet, seat: number, number: number): number {
  return entriesOf(sheet, seat)[number - 2]?.total ?? 0;
}

/** Equals share a place and use up the next ones (1, 1, 3), but no medal is skipped. */
export function rankOf(mine: Tally, all: readonly Tally[]): Rank {
  const ahead = all.filter(
    ({ total, correct }) => (total - mine.total || correct - mine.correct) > 0,
  );
  const placesAhead = new Set(ahead.map(({ total, correct }) => `${total} ${correct}`));
  return { place: ahead.length + 1, medal: MEDALS[placesAhead.size] };
}

/** In seat order. */
export function standingsOf(sheet: Sheet): Standing[] {
  const tallies = sheet.players.map((player, seat) => {
    const entries = entriesOf(sheet, seat);
    const points = entries.map((entry) => entry.points);
    const guesses = entries.filter(({ guess }) => guess !== undefined).length;
    const correct = points.filter((n) => n > 0).length;
    return { player, entries, guesses, correct, total: sum(points) };
  });
  return tallies.map((tally) => ({ ...tally, ...rankOf(tally, tallies) }));
}

/** Best first; equals stay in seat order. */
export function ranking(sheet: Sheet): Standing[] {
  return standingsOf(sheet).sort((a, b) => a.place - b.place);
}

export function winnersOf(sheet: Sheet): Player[] {
  return standingsOf(sheet).flatMap(({ player, place }) => (place === 1 ? [player] : []));
}
