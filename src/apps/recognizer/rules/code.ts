// A recording as text for an address. docs/formats.md describes it.
import { SYMBOL_IDS } from '#art/catalogue.ts';
import { encodeLink } from '#lib/link-code.ts';
import type { Recording, Result } from './result.ts';
import type { Miss, RunDeal } from './run.ts';

/** The first character of a code, which says what the rest holds. */
export const CODE_VERSIONS = {
  recording: 1,
  league: 2,
  renamedLeague: 3,
  deckRecording: 4,
  deckLeague: 5,
};

/** Seven bits a byte, lowest first; the eighth says that more follow. */
export const bytesOf = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...bytesOf(Math.floor(value / 128))];

export const dealBytes = ({ dealVersion, cardCount, seed, deckPrint }: RunDeal): number[] =>
  [dealVersion, cardCount, seed, deckPrint ?? []].flat().flatMap(bytesOf);

export function encode(run: Recording): string {
  return encodeLink(CODE_VERSIONS[run.deckPrint ? 'deckRecording' : 'recording'], [
    ...dealBytes(run),
    ...run.splits.flatMap(bytesOf),
    ...new TextEncoder().encode(run.name),
  ]);
}

export const missText = (
  misses: readonly Miss[] = [],
  ids: readonly string[] = SYMBOL_IDS,
): string => misses.map(({ match, symbol }) => `${match}-${ids.indexOf(symbol)}`).join('_');

/** A result as the query of a results page, which can then show it even if it was not saved. */
export function resultQuery(
  result: Result & Recording,
  misses?: readonly Miss[],
  ids?: readonly string[],
): Record<string, string | number> {
  const miss = missText(misses, ids);
  const wrong = result.wrongPicks ?? 0;
  return { run: encode(result), at: result.startedAt, wrong, ...(miss && { miss }) };
}
