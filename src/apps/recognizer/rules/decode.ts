import { range, sum } from '../../../lib/list.ts';
import { tidyName } from '../../../lib/name.ts';
import { MAX_SEED } from '../../../lib/random.ts';
import { checksum, CHECKSUM_LENGTH, CODE_VERSION } from './code.ts';
import { DEAL_VERSION, isDealVersion } from './deal.ts';
import type { Recording, Result } from './result.ts';
import { DEFAULT_NAME, matchesIn, SIZES } from './run.ts';

export type Refusal = 'missing' | 'damaged' | 'newer';

/** Reads a code, less any punctuation that a messenger stuck on its end. */
export function decode(typed: string | null): Recording | Refusal {
  if (!typed) return 'missing';
  const code = /^[\w-]*[a-z\d]/i.exec(typed.trim())?.[0] ?? '';
  const text = code.slice(0, -CHECKSUM_LENGTH);
  if (!text || code !== text + checksum(text)) return 'damaged';
  if (!text.startsWith(CODE_VERSION)) return 'newer';
  try {
    const binary = atob(text.slice(1).replaceAll('-', '+').replaceAll('_', '/'));
    return unpack(Array.from(binary, (letter) => letter.charCodeAt(0)));
  } catch {
    return 'damaged';
  }
}

function unpack(bytes: number[]): Recording | Refusal {
  const take = (): number => {
    const byte = bytes.shift() ?? NaN;
    return byte >= 128 ? byte - 128 + 128 * take() : byte;
  };
  const [dealVersion, count, seed] = [take(), take(), take()];
  if (dealVersion > DEAL_VERSION) return 'newer';
  const cardCount = SIZES.find((size) => size === count);
  if (!isDealVersion(dealVersion) || !cardCount || !(seed <= MAX_SEED)) return 'damaged';
  const splits = range(matchesIn(cardCount)).map(take);
  if (!Number.isSafeInteger(sum(splits))) return 'damaged';
  const name = tidyName(new TextDecoder().decode(Uint8Array.from(bytes)));
  return { name: name || DEFAULT_NAME, cardCount, seed, dealVersion, splits };
}

/** The reverse of `resultQuery`. */
export function resultIn(query: URLSearchParams): (Result & Recording) | undefined {
  const recording = decode(query.get('run'));
  const [at, wrong] = [query.get('at') ?? '', query.get('wrong') ?? ''];
  if (typeof recording === 'string' || !/^\d{1,15} \d{1,9}$/.test(`${at} ${wrong}`))
    return undefined;
  const elapsedMs = sum(recording.splits);
  return { ...recording, elapsedMs, startedAt: Number(at), wrongPicks: Number(wrong) };
}
