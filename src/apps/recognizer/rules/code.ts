// A recording as text for a link. docs/formats.md describes it; `decode.ts` reads it.
import { digest } from '../../../lib/random.ts';
import type { Recording, Result } from './result.ts';

export const CODE_VERSION = '1';
export const CHECKSUM_LENGTH = 8;

export const checksum = (text: string): string =>
  digest(text).toString(16).padStart(CHECKSUM_LENGTH, '0');

/** Seven bits a byte, lowest first; the eighth says that more follow. */
const bytesOf = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...bytesOf(Math.floor(value / 128))];

export function encode({ dealVersion, cardCount, seed, splits, name }: Recording): string {
  const numbers = [dealVersion, cardCount, seed, ...splits].flatMap(bytesOf);
  const base64 = btoa(String.fromCharCode(...numbers, ...new TextEncoder().encode(name)));
  const text = CODE_VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return text + checksum(text);
}

/** A result as the query of a results page, which can then show it even if it was not saved. */
export function resultQuery(result: Result & Recording): Record<string, string | number> {
  return { run: encode(result), at: result.startedAt, wrong: result.wrongPicks ?? 0 };
}
