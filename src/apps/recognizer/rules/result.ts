import { sum } from '../../../lib/list.ts';
import { DEAL_VERSION } from './deal.ts';
import { matchesIn, type Run, type Size } from './run.ts';

/** Enough of a finished run to deal it again and race it. */
export interface Recording {
  name: string;
  cards: Size;
  seed: number;
  deal: number;
  /** How long each match took, in milliseconds. */
  splits: number[];
}

/** A finished run. Where damage cost it a field, that is `null`, empty or, for the date, 0. */
export interface Result extends Omit<Recording, 'seed' | 'deal'> {
  seed: number | null;
  deal: number | null;
  startedAt: number;
  elapsedMs: number;
  wrongPicks: number | null;
}

export function resultOf(run: Run): Result & Recording {
  const { name, cards, seed, deal, startedAt, wrongPicks, matchedAt } = run;
  const splits = matchedAt.map((at, index) => at - (matchedAt[index - 1] ?? 0));
  return { name, cards, seed, deal, startedAt, wrongPicks, elapsedMs: sum(splits), splits };
}

export function isRecording(result: Result): result is Result & Recording {
  const { seed, deal, splits, cards } = result;
  return seed !== null && deal === DEAL_VERSION && splits.length === matchesIn(cards);
}

/** How many matches a recorded run had made after `ms`. */
export function matchesBy(splits: readonly number[], ms: number): number {
  let at = 0;
  return splits.filter((split) => (at += split) <= ms).length;
}

export const identify = ({ startedAt, seed, cards, elapsedMs, name }: Result): string =>
  `${startedAt} ${seed} ${cards} ${elapsedMs} ${name}`;
