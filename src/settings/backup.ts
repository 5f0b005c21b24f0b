// The backup of every store, with the photos that they name.
import { isNewTo, keptDecks, type KeptDeck } from '../apps/recognizer/decks/own/store.ts';
import { dayAt } from '../lib/day.ts';
import { wallNow } from '../platform/clock.ts';
import {
  dropUnusedPhotos,
  photosNamedIn,
  readPhotos,
  soundPhotos,
  writePhotos,
} from '../platform/photos/store.ts';
import { textOfFile } from '../platform/read-text.ts';
import {
  exportBackup,
  importBackup,
  MAX_BACKUP_BYTES,
  type Imported,
  type Refusal,
} from '../platform/storage/backup.ts';
import { isRecord, open, parseJson } from '../platform/storage/format.ts';
import { withStorageLock } from '../platform/storage/lock.ts';
import { BACKED_UP } from './stores.ts';

export interface Restored extends Imported {
  /** Decks that were missing here, or older. */
  decks: number;
  decksOverLimit: number;
  /** Photos that a deck of the file names, and that the file does not hold undamaged. */
  lostPhotos: number;
}

const photosNamedBy = (decks: KeptDeck[]): string[] => photosNamedIn(JSON.stringify(decks));

export async function backupFile(): Promise<File> {
  const now = wallNow();
  const photos = await readPhotos(photosNamedBy(keptDecks.read().decks));
  const text = exportBackup(BACKED_UP, now, photos);
  return new File([text], `recognizer-${dayAt(now)}.json`, { type: 'application/json' });
}

function decksIn(text: string): { decks: KeptDeck[]; photos?: unknown } {
  const file = parseJson(text);
  if (!isRecord(file) || !isRecord(file.data)) return { decks: [] };
  const opened = open(keptDecks.format, file.data[keptDecks.format.key]);
  return { decks: opened.state === 'read' ? opened.value.decks : [], photos: file.photos };
}

export async function restore(file: File): Promise<Restored | Refusal> {
  if (file.size > MAX_BACKUP_BYTES) return 'large';
  const text = await textOfFile(file);
  if (text === undefined) return 'unreadable';

  const { decks, photos } = decksIn(text);
  const wanted = photosNamedBy(decks);
  const sound = soundPhotos(photos, wanted);
  // Photos first: where they do not fit, nothing has changed yet.
  const written = await writePhotos(sound);
  if (written !== 'saved') return written;

  const countNew = (): number => decks.filter((one) => isNewTo(keptDecks.read().decks, one)).length;
  const newBefore = countNew();
  const outcome = await withStorageLock(() => importBackup(BACKED_UP, text));
  if (wanted.length > 0) await dropUnusedPhotos();
  if (typeof outcome === 'string') return outcome;
  return {
    ...outcome,
    decks: newBefore - countNew(),
    decksOverLimit: countNew(),
    lostPhotos: wanted.length - Object.keys(sound).length,
  };
}
