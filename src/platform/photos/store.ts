// Photos are too large for `localStorage`, so they are in IndexedDB and stored values name them.
import { clear, createStore, delMany, getMany, keys, setMany, type UseStore } from 'idb-keyval';
import { digest } from '#lib/random.ts';
import { isRecord } from '../storage/format.ts';
import { failureOf, ownKeys, PREFIX, readText, type WriteOutcome } from '../storage/local.ts';
import { MAX_PHOTO_LENGTH } from './shrink.ts';

/** JPEGs as data URLs, by their ids. */
export type Photos = Record<string, string>;

const JPEG = 'data:image/jpeg;base64,';
const PHOTO_ID = /photo-[\da-f]{16}/g;

/** Made from the content, so a photo is kept once, and one that is damaged no longer fits its id. */
export function photoId(photo: string): string {
  const halves = [photo, photo.slice(photo.length / 2)];
  return `photo-${halves.map((text) => digest(text).toString(16).padStart(8, '0')).join('')}`;
}

/** The ids of the photos that a stored or exported text names. */
export const photosNamedIn = (text: string): string[] => [...new Set(text.match(PHOTO_ID))];

/** Those of the wanted photos that a file holds undamaged. */
export function soundPhotos(held: unknown, wanted: readonly string[]): Photos {
  const entries = wanted.flatMap((id) => {
    const photo = isRecord(held) && held[id];
    const isJpeg = typeof photo === 'string' && photo.startsWith(JPEG);
    return isJpeg && photo.length <= MAX_PHOTO_LENGTH && photoId(photo) === id ? [[id, photo]] : [];
  });
  return Object.fromEntries(entries);
}

export function photoFile(photo: string): Blob {
  const text = atob(photo.slice(JPEG.length));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes], { type: 'image/jpeg' });
}

let opened: UseStore | undefined;
const table = (): UseStore => (opened ??= createStore(`${PREFIX}photos`, 'photos'));

/**
 * Gives the tab the photos that storage would not take, in place of any from before. A tab has
 * room of its own, which outlasts a reload but not its closing.
 */
export function keepInTab(photos: Photos): void {
  try {
    for (const key of Object.keys(sessionStorage)) {
      const isPhoto = key.startsWith(`${PREFIX}photo-`);
      if (isPhoto && !photos[key.slice(PREFIX.length)]) sessionStorage.removeItem(key);
    }
    for (const [id, photo] of Object.entries(photos)) sessionStorage.setItem(PREFIX + id, photo);
  } catch {
    // The page has already said that they are not saved.
  }
}

function readFromTab(id: string): string | null {
  try {
    return sessionStorage.getItem(PREFIX + id);
  } catch {
    return null;
  }
}

async function readStored(ids: readonly string[]): Promise<(string | undefined)[]> {
  try {
    return await getMany<string | undefined>([...ids], table());
  } catch {
    return [];
  }
}

/** Those of the photos that storage or this tab holds. */
export async function readPhotos(ids: readonly string[]): Promise<Photos> {
  if (ids.length === 0) return {};
  const stored = await readStored(ids);
  const entries = ids.flatMap((id, at) => {
    const photo = stored[at] ?? readFromTab(id);
    return photo ? [[id, photo]] : [];
  });
  return Object.fromEntries(entries);
}

const READ_AT_ONCE = 8;

/**
 * The text of a JSON object of photos by id, less those that `read` does not find. A few are read
 * at a time and streamed into a blob, which the browser can put on disk as it grows.
 */
export function photosAsJson(ids: readonly string[], read = readPhotos): Promise<Blob> {
  const left = [...ids];
  let separator = '';
  const text = new ReadableStream<string>({
    start: (stream) => stream.enqueue('{'),
    async pull(stream) {
      const members = JSON.stringify(await read(left.splice(0, READ_AT_ONCE))).slice(1, -1);
      stream.enqueue(members && separator + members);
      if (members) separator = ',';
      if (left.length > 0) return;
      stream.enqueue('}');
      stream.close();
    },
  });
  return new Response(text.pipeThrough(new TextEncoderStream())).blob();
}

/** Those of the photos that storage does not hold, found without reading any. */
export async function unstoredPhotos(ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  try {
    const stored = new Set(await keys<string>(table()));
    return ids.filter((id) => !stored.has(id));
  } catch {
    return [...ids];
  }
}

/** Stores all of the photos, or else none. */
export async function writePhotos(photos: Photos): Promise<WriteOutcome> {
  const entries = Object.entries(photos);
  try {
    if (entries.length > 0) await setMany(entries, table());
    return 'saved';
  } catch (error) {
    return failureOf(error);
  }
}

/** Removes the photos that nothing stored names: no deck, no game under way, no text set aside. */
export async function dropUnusedPhotos(): Promise<void> {
  try {
    const stored = await keys<string>(table());
    const used = new Set(ownKeys().flatMap((key) => photosNamedIn(readText(key) ?? '')));
    await delMany(
      stored.filter((id) => !used.has(id)),
      table(),
    );
  } catch {
    // Blocked storage holds no photos.
  }
}

export async function clearPhotos(): Promise<void> {
  keepInTab({});
  try {
    await clear(table());
  } catch {
    // Blocked storage holds no photos.
  }
}
