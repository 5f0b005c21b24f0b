// The backup of every store, with the photos that they name.
import { countImport, keptDecks, type KeptDeck } from '#decks/store.ts';
import { countGamesAwaitingChoice } from '#pad/stores/games.ts';
import { followDecks } from '#recognizer/practice/standing.ts';
import { dayAt } from '#lib/day.ts';
import { wallNow } from '#platform/clock.ts';
import {
  dropUnusedPhotos,
  photosNamedIn,
  photosAsJson,
  soundPhotos,
  unstoredPhotos,
  writePhotos,
} from '#platform/photos/store.ts';
import { textOfFile } from '#platform/files.ts';
import {
  exportBackup,
  importBackup,
  MAX_BACKUP_BYTES,
  readBackup,
  type Backup,
  type Refusal,
  type Store,
} from '#platform/storage/backup.ts';
import { open } from '#platform/storage/format.ts';
import { preferences } from '#platform/preferences.ts';

type Stores = readonly Store[];

/** A folder with data worth keeping exports its stores, as one list, from a `backup.ts`. */
const LISTS = import.meta.glob<Record<string, Stores>>('../apps/**/backup.ts', { eager: true });

/** Everything that a backup holds. */
export const BACKED_UP: Stores = [
  ...Object.values(LISTS).flatMap((exported) => Object.values(exported).flat()),
  preferences,
];

/** What an import counts, in the order in which its report names them. */
export const COUNTS = [
  'added',
  'classwork',
  'decks',
  'decksUpdated',
  'decksAwaiting',
  'gamesAwaiting',
  'bad',
  'lostPhotos',
  'overLimit',
  'decksOverLimit',
  'unknown',
] as const;

export type Restored = Partial<Record<(typeof COUNTS)[number], number>>;

const photosNamedBy = (decks: KeptDeck[]): string[] => photosNamedIn(JSON.stringify(decks));

/** The backup, and how many photos that a deck names are no longer on this device. */
export async function backupFile(): Promise<{ file: File; missingPhotos: number }> {
  const now = wallNow();
  const values = await exportBackup(BACKED_UP, now);
  const ids = photosNamedBy(keptDecks.read().decks);
  // The photos are never one string, which would need several times their size.
  const parts = [values.slice(0, -1), ',"photos":', await photosAsJson(ids), '}'];
  return {
    file: new File(parts, `recognizer-${dayAt(now)}.json`, { type: 'application/json' }),
    missingPhotos: (await unstoredPhotos(ids)).length,
  };
}

function decksIn({ data }: Backup): KeptDeck[] {
  const opened = open(keptDecks.format, data[keptDecks.format.key]);
  return opened.state === 'read' ? opened.value.decks : [];
}

export async function restore(file: File): Promise<Restored | Refusal> {
  if (file.size > MAX_BACKUP_BYTES) return 'large';
  const text = await textOfFile(file);
  if (text === undefined) return 'unreadable';
  const backup = readBackup(text);
  if (typeof backup === 'string') return backup;

  const decks = decksIn(backup);
  const wanted = photosNamedBy(decks);
  const sound = soundPhotos(backup.photos, wanted);
  // Photos first: where they do not fit, nothing has changed yet.
  const written = await writePhotos(sound);
  if (written !== 'saved') return written;

  const decksBefore = keptDecks.read().decks;
  const outcome = await importBackup(BACKED_UP, backup);
  if (wanted.length > 0) await dropUnusedPhotos();
  if (typeof outcome === 'string') return outcome;
  await followDecks();
  const ofDecks = countImport(decksBefore, decks);
  return {
    ...outcome,
    decks: ofDecks.added,
    decksUpdated: ofDecks.updated,
    decksAwaiting: ofDecks.awaiting,
    decksOverLimit: ofDecks.overLimit,
    gamesAwaiting: countGamesAwaitingChoice(),
    lostPhotos: wanted.length - Object.keys(sound).length,
  };
}
