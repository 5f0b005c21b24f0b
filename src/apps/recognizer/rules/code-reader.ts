// The reverse of code.ts. A run only writes its code, so the menu does not load this.
import { SYMBOL_IDS } from '#art/catalogue.ts';
import { decodeLink, type LinkRefusal, type Payload } from '#lib/link-code.ts';
import { range, sum } from '#lib/list.ts';
import { tidyName } from '#lib/name.ts';
import { MAX_SEED } from '#lib/random.ts';
import { CODE_VERSIONS } from './code.ts';
import { DEAL_VERSION, isDealVersion } from './deal.ts';
import type { Recording, Result } from './result.ts';
import { dealIn, DEFAULT_NAME, isSoundLength, matchesIn, type Miss, type RunDeal } from './run.ts';

/** Takes one field after another from a code. Past its end, numbers are NaN. */
export interface Reader {
  version: number;
  number: () => number;
  /** A name of so many bytes, or of all that are left. */
  name(length?: number): string;
  isAtEnd(): boolean;
}

export function readerOf(code: string | null): Reader | LinkRefusal {
  const payload = decodeLink(code || undefined, CODE_VERSIONS.deckLeague);
  return typeof payload === 'string' ? payload : readerOver(payload);
}

export function readerOver(payload: Pick<Payload, 'version' | 'bytes'>): Reader {
  const bytes = [...payload.bytes];
  function number(): number {
    const byte = bytes.shift() ?? NaN;
    return byte >= 128 ? byte - 128 + 128 * number() : byte;
  }
  return {
    version: payload.version,
    number,
    name: (length = bytes.length) =>
      tidyName(new TextDecoder().decode(Uint8Array.from(bytes.splice(0, length)))) || DEFAULT_NAME,
    isAtEnd: () => bytes.length === 0,
  };
}

/** Every code begins with its deal. */
export function readDeal(reader: Reader): RunDeal | LinkRefusal {
  const [dealVersion, cardCount, seed] = [reader.number(), reader.number(), reader.number()];
  if (dealVersion > DEAL_VERSION) return 'newer';
  if (!isDealVersion(dealVersion) || !(seed <= MAX_SEED)) return 'damaged';
  const deckPrint = reader.version >= CODE_VERSIONS.deckRecording ? reader.number() : undefined;
  const dealt = dealIn({ cardCount, seed, dealVersion, deckPrint });
  return isSoundLength(dealt) ? dealt : 'damaged';
}

export const readSplits = (reader: Reader, { cardCount }: RunDeal): number[] =>
  range(matchesIn(cardCount)).map(reader.number);

export const holdsOneRun = ({ version }: Reader): boolean =>
  version === CODE_VERSIONS.recording || version === CODE_VERSIONS.deckRecording;

/** The reverse of `encode`. */
export function decode(code: string | null): Recording | LinkRefusal {
  const reader = readerOf(code);
  if (typeof reader === 'string') return reader;
  const dealt = holdsOneRun(reader) ? readDeal(reader) : 'damaged';
  if (typeof dealt === 'string') return dealt;
  const splits = readSplits(reader, dealt);
  return Number.isSafeInteger(sum(splits)) ? { name: reader.name(), ...dealt, splits } : 'damaged';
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

/** The wrong picks that `missText` wrote. */
export function missesIn(text: string, ids: readonly string[] = SYMBOL_IDS): Miss[] {
  return [...text.matchAll(/(\d+)-(\d+)/g)].flatMap(([, match, index]) => {
    const symbol = ids[Number(index)];
    return symbol ? [{ match: Number(match), symbol }] : [];
  });
}
