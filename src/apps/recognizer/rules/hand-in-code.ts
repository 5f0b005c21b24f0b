// A hand-in as text for a link, and back out of any text. docs/formats.md describes it.
import { MOST_ITEMS } from '#decks/rules/item.ts';
import { decodeLink, encodeLink, startOfLink, type LinkRefusal } from '#lib/link-code.ts';
import { range, sum, uniqueBy } from '#lib/list.ts';
import { characters } from '#lib/name.ts';
import { bytesOf } from './code.ts';
import { readerOver } from './code-reader.ts';
import { HOMEWORK_KINDS, type HandIn, type Missed } from './homework.ts';

const VERSION = 1;
export const HAND_IN_MARK = '#hand-in=';

/** Enough for 24 letters of any script. Only a name of many emoji is shortened. */
const MOST_NAME_BYTES = 72;
/** What was pressed instead goes in only while a code has fewer bytes than this. */
const ROOM_FOR_INSTEAD = 100;
/** The last second that `Date` can show. */
const LAST_SECOND = 8.64e12;

const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

function nameBytes(name: string): number[] {
  const kept = characters(name);
  while (utf8(kept.join('')).length > MOST_NAME_BYTES) kept.pop();
  const bytes = utf8(kept.join(''));
  return [bytes.length, ...bytes];
}

/** A bit an item, seven to a number, so that each number is one byte. */
function missedBytes({ missed, itemCount }: HandIn): number[] {
  const places = new Set(missed.map(({ place }) => place));
  return range(Math.ceil(itemCount / 7)).map((at) =>
    sum(range(7).map((bit) => (places.has(7 * at + bit) ? 1 << bit : 0))),
  );
}

export function encodeHandIn(handIn: HandIn): string {
  const { homework, pupil, tryNumber, finishedAt, elapsedMs, wrongPicks, itemCount } = handIn;
  const [kind, second] = [HOMEWORK_KINDS.indexOf(handIn.kind), Math.floor(finishedAt / 1000)];
  const bytes = [
    // The name is first, so that a link which is cut short still says whose it was.
    ...nameBytes(handIn.name),
    ...[homework, pupil, tryNumber, kind, second, elapsedMs, wrongPicks, itemCount].flatMap(
      bytesOf,
    ),
    ...missedBytes(handIn),
  ];
  for (const { instead = -1 } of handIn.missed)
    if (bytes.length < ROOM_FOR_INSTEAD) bytes.push(...bytesOf(instead + 1));
  return encodeLink(VERSION, bytes);
}

export function decodeHandIn(code: string): HandIn | LinkRefusal {
  const payload = decodeLink(code, VERSION);
  if (typeof payload === 'string') return payload;
  const reader = readerOver(payload);
  const next = reader.number;
  const name = reader.name(next());
  const [homework, pupil, tryNumber, kind] = [next(), next(), next(), HOMEWORK_KINDS[next()]];
  const [second, elapsedMs, wrongPicks, itemCount] = [next(), next(), next(), next()];
  if (!kind || !(itemCount <= MOST_ITEMS && second <= LAST_SECOND && tryNumber >= 1))
    return 'damaged';

  const bits = range(Math.ceil(itemCount / 7)).map(next);
  const missed = range(itemCount)
    .filter((place) => ((bits[Math.floor(place / 7)] ?? 0) >> (place % 7)) & 1)
    .map((place): Missed => {
      const instead = next() - 1;
      return instead >= 0 && instead < itemCount ? { place, instead } : { place };
    });
  const figures = { homework, pupil, tryNumber, elapsedMs, wrongPicks, itemCount };
  if (![...Object.values(figures), ...bits].every(Number.isSafeInteger)) return 'damaged';
  return { name, kind, finishedAt: second * 1000, ...figures, missed };
}

/** A hand-in that cannot be read: `cut` short or altered, or from a `newer` release. */
export interface Unread {
  refusal: 'cut' | 'newer';
  name?: string;
}

function nameIn(code: string): string | undefined {
  const bytes = startOfLink(code);
  const [length = Infinity] = bytes;
  if (length >= bytes.length || length > MOST_NAME_BYTES) return undefined;
  return readerOver({ version: VERSION, bytes: bytes.slice(1) }).name(length);
}

/** A code, and the lines after it, over which a mail program may have broken it. */
const LINK = /(?:#|%23)hand-in(?:=|%3D)?([\w-]{0,600})(?=((?:\r?\n[> ]*[\w-]{1,200}){0,4}))/gi;
/** The most letters of the next word that may stick to a code, where a chat was copied as one line. */
const MOST_STUCK = 24;

function read(code: string, after: string): HandIn | Unread {
  const lines = after.split(/[\s>]+/);
  const joined = lines.map((_, count) => code + lines.slice(0, count + 1).join(''));
  const shortened = range(Math.min(MOST_STUCK, code.length)).map((n) => code.slice(0, -n - 1));
  for (const candidate of [...joined, ...shortened]) {
    const handIn = decodeHandIn(candidate);
    if (handIn === 'newer') return { refusal: 'newer' };
    if (typeof handIn === 'object') return handIn;
  }
  return { refusal: 'cut', name: nameIn(code) };
}

/** Every hand-in in a text, in order. Of a link that is there twice, whole or cut, one is read. */
export function handInsIn(text: string): (HandIn | Unread)[] {
  const links = [...text.matchAll(LINK)].map(([, code = '', after = '']) => ({ code, after }));
  return uniqueBy(links, ({ code }) => code).map(({ code, after }) => read(code, after));
}
