// Every stored value as one file, and back. docs/formats.md describes the file.
import { sum, uniqueBy } from '../../lib/list.ts';
import type { Photos } from '../photos/store.ts';
import { QUARANTINE_PREFIX } from './quarantine.ts';
import { isRecord, open, parseJson, toStored } from './format.ts';
import { reloadSaved, type Saved, type SaveOutcome } from './saved.ts';
import { ownKeys, readText, writeText } from './local.ts';

export const BACKUP_FORMAT = 'recognizer-backup';
const VERSION = 1;
/** Above 1,000 photos of 60 kB and all that `localStorage` holds. */
export const MAX_BACKUP_BYTES = 80_000_000;

type Store = Saved<object>;

export type Refusal =
  'large' | 'empty' | 'unreadable' | 'foreign' | 'newerFile' | Exclude<SaveOutcome, 'saved'>;

export interface Imported {
  /** Results that this browser did not have. */
  added: number;
  /** Rows and fields of the file that had to be repaired or left out. */
  bad: number;
  /** Results, from the file or from here, for which a store's limit had no room. */
  overLimit: number;
  /** Keys of the file that this release does not know. */
  unknown: number;
}

/** JSON in ASCII alone, which no editor's code page can harm. */
export function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A key as a backup holds it. What a newer release wrote goes in untouched. */
function exported(store: Store): unknown {
  const stored = parseJson(readText(store.format.key) ?? '');
  if (stored === undefined) return undefined;
  if (open(store.format, stored).state === 'newer') return stored;
  return toStored(store.format, store.read());
}

export function exportBackup(
  stores: readonly Store[],
  exportedAt: number,
  photos?: Photos,
): string {
  // Reading a damaged value sets its text aside, so the stores come first.
  for (const store of stores) store.read();
  const data = Object.fromEntries(stores.map((store) => [store.format.key, exported(store)]));
  const quarantinedKeys = ownKeys().filter((key) => key.startsWith(QUARANTINE_PREFIX));
  const aside = Object.fromEntries(quarantinedKeys.map((key) => [key, readText(key)]));
  return asciiJson({ format: BACKUP_FORMAT, version: VERSION, exportedAt, data, aside, photos });
}

function dataIn(text: string): Record<string, unknown> | Refusal {
  if (!text.trim()) return 'empty';
  const file = parseJson(text);
  if (file === undefined) return 'unreadable';
  if (!isRecord(file) || file.format !== BACKUP_FORMAT) return 'foreign';
  if (typeof file.version === 'number' && file.version > VERSION) return 'newerFile';
  return isRecord(file.data) ? file.data : 'unreadable';
}

/** The fields of a value that are no longer at their defaults. */
function chosenIn({ empty }: Store, value: object): object {
  const defaults = new Map(Object.entries(empty));
  return Object.fromEntries(
    Object.entries(value).filter(([field, now]) => now !== defaults.get(field)),
  );
}

type Merged = Pick<Imported, 'added' | 'overLimit'>;

/** Joins one value to its store. Says what became of the results, or why it was not saved. */
function mergeInto(store: Store, theirs: object): Merged | Refusal {
  const asText = (result: unknown): string => JSON.stringify(result);
  const { merge, results = () => [], identify = asText } = store.format;
  const before = results(store.read());
  const outcome = store.update(
    (mine) => merge?.(mine, theirs) ?? { ...theirs, ...chosenIn(store, mine) },
  );
  if (outcome !== 'saved') return outcome;
  // Not differences of counts: a full store lets an old result go for each new one.
  const after = results(store.read());
  return {
    added: uniqueBy(after, asText, before).length,
    overLimit: uniqueBy([...before, ...results(theirs)], identify, after).length,
  };
}

/** Merges a backup into what is stored: all of it, or else none. */
export function importBackup(stores: readonly Store[], text: string): Imported | Refusal {
  const data = dataIn(text);
  if (typeof data === 'string') return data;

  const parts = stores
    .filter(({ format }) => Object.hasOwn(data, format.key))
    .map((store) => ({ store, opened: open(store.format, data[store.format.key]) }));
  if (parts.some(({ opened }) => opened.state === 'newer')) return 'newerFile';

  const before = parts.map(({ store: { format } }) => [format.key, readText(format.key)] as const);
  const merges: Merged[] = [];
  for (const { store, opened } of parts) {
    if (opened.state !== 'read') continue;
    const outcome = mergeInto(store, opened.value);
    if (typeof outcome === 'string') {
      for (const [key, stored] of before.reverse()) writeText(key, stored ?? null);
      reloadSaved();
      return outcome;
    }
    merges.push(outcome);
  }
  return {
    added: sum(merges.map(({ added }) => added)),
    overLimit: sum(merges.map(({ overLimit }) => overLimit)),
    unknown: Object.keys(data).length - parts.length,
    bad: sum(parts.map(({ opened }) => (opened.state === 'read' ? opened.losses : 1))),
  };
}

/** Removes this site's keys, and no others. */
export function clearAll(): void {
  for (const key of ownKeys()) writeText(key, null);
  reloadSaved();
}
