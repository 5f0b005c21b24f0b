// Every stored value as one file, and back. docs/formats.md describes the file.
import { sum, union, uniqueBy } from '#lib/list.ts';
import { clearArchive } from './archive.ts';
import { isRecord, open, parseJson, toStored } from './format.ts';
import type { History, Pending } from './history.ts';
import { ownKeys, readText, writeText } from './local.ts';
import { forgetTurns, withStorageLock } from './lock.ts';
import { QUARANTINE_PREFIX } from './quarantine.ts';
import { reloadSaved, type Saved, type SaveOutcome } from './saved.ts';

export const BACKUP_FORMAT = 'recognizer-backup';
const VERSION = 1;
/** Room for 1,000 photos of 60 kB and 300,000 runs. */
export const MAX_BACKUP_BYTES = 200_000_000;

/** What a backup can hold. */
export type Store = Saved<object> | History<unknown>;

/** The parts of a backup's file that an import uses. */
export interface Backup {
  /** Stored values, by their keys. */
  data: Record<string, unknown>;
  photos?: unknown;
}

export type Refusal =
  'large' | 'empty' | 'unreadable' | 'foreign' | 'newerFile' | Exclude<SaveOutcome, 'saved'>;

export interface Imported {
  /** Results that this browser did not have. */
  added: number;
  /** The same for rows of homework, reports and progress in practice. */
  classwork: number;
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

/** The `localStorage` keys of a store. */
const keysOf = (store: Store): Saved<object>[] => ('all' in store ? store.keys : [store]);

/** A store as a backup holds it. What a newer release wrote goes in untouched. */
async function exported(store: Store): Promise<unknown> {
  const { format } = 'all' in store ? store.store : store;
  const text = readText(format.key) ?? '';
  const stored = parseJson(text);
  if (isRecord(stored) && Number(stored.version) > format.version) return stored;
  if ('all' in store) {
    const rows = await store.all();
    return stored || rows.length > 0 ? toStored(format, { [store.format.list]: rows }) : undefined;
  }
  const value = store.read();
  return stored === undefined ? undefined : toStored(format, value);
}

/** The backup, as JSON, without the photos. */
export async function exportBackup(stores: readonly Store[], exportedAt: number): Promise<string> {
  const data: Backup['data'] = {};
  // Reading a damaged value sets its text aside, so the stores come first.
  for (const store of stores) data[store.format.key] = await exported(store);
  const quarantinedKeys = ownKeys().filter((key) => key.startsWith(QUARANTINE_PREFIX));
  const aside = Object.fromEntries(quarantinedKeys.map((key) => [key, readText(key)]));
  return asciiJson({ format: BACKUP_FORMAT, version: VERSION, exportedAt, data, aside });
}

export function readBackup(text: string): Backup | Refusal {
  if (!text.trim()) return 'empty';
  const file = parseJson(text);
  if (file === undefined) return 'unreadable';
  if (!isRecord(file) || file.format !== BACKUP_FORMAT) return 'foreign';
  if (typeof file.version === 'number' && file.version > VERSION) return 'newerFile';
  return isRecord(file.data) ? { data: file.data, photos: file.photos } : 'unreadable';
}

/** The fields of a value that are no longer at their defaults. */
function chosenIn({ empty }: Saved<object>, value: object): object {
  const defaults = new Map(Object.entries(empty));
  return Object.fromEntries(
    Object.entries(value).filter(([field, now]) => asText(now) !== asText(defaults.get(field))),
  );
}

/** One store's part in an import. Its counts are known once it has finished. */
type Merge = Pending & Pick<Imported, 'added' | 'overLimit'> & Partial<Pick<Imported, 'classwork'>>;

const asText = (result: unknown): string => JSON.stringify(result);

function mergeValue(store: Saved<object>, theirs: object): Merge {
  const { merge, results = () => [], identify = asText } = store.format;
  const part: Merge = {
    added: 0,
    overLimit: 0,
    finish() {
      const before = results(store.read());
      const outcome = store.update(
        (mine) => merge?.(mine, theirs) ?? { ...theirs, ...chosenIn(store, mine) },
      );
      // Not differences of counts: a board of top scores lets an old one go for each new one.
      const after = results(store.read());
      part.added = uniqueBy(after, asText, before).length;
      part.overLimit = uniqueBy([...before, ...results(theirs)], identify, after).length;
      return outcome;
    },
    undo: async () => undefined,
  };
  return part;
}

async function mergeRows(list: History<unknown>, theirs: unknown[]): Promise<Merge | Refusal> {
  const { identify, merge, holds = 'added' } = list.format;
  let added = 0;
  const pending = await list.begin((mine) => {
    const merged = merge?.(mine, theirs) ?? union(mine, theirs, identify);
    const untouched = new Set(mine);
    const changed = merged.filter((row) => !untouched.has(row));
    added = changed.length && uniqueBy(changed, asText, mine).length;
    return merged;
  });
  return typeof pending === 'string'
    ? pending
    : { ...pending, added: 0, overLimit: 0, [holds]: added };
}

/** Writes every merge to `localStorage`, or else none. */
function finishAll(merges: readonly Merge[], keys: readonly string[]): SaveOutcome {
  const before = keys.map((key) => [key, readText(key)] as const);
  for (const { finish } of merges) {
    const outcome = finish();
    if (outcome === 'saved') continue;
    const changed = before.filter(([key, text]) => readText(key) !== text);
    // All go before any comes back, since storage may be full.
    for (const [key] of changed) writeText(key, null);
    for (const [key, text] of changed) writeText(key, text ?? null);
    reloadSaved();
    return outcome;
  }
  return 'saved';
}

/** Merges a backup into what is stored: all of it, or else none. */
export async function importBackup(
  stores: readonly Store[],
  { data }: Backup,
): Promise<Imported | Refusal> {
  const keys = stores.flatMap(keysOf);
  const held = keys.filter(({ format }) => Object.hasOwn(data, format.key));
  const values = new Map<Saved<object>, object>();
  let bad = 0;
  for (const key of held) {
    const opened = open(key.format, data[key.format.key]);
    if (opened.state === 'newer') return 'newerFile';
    if (opened.state === 'read') values.set(key, opened.value);
    bad += opened.state === 'read' ? opened.losses : 1;
  }

  const merges: Merge[] = [];
  let outcome: Refusal | 'saved' = 'saved';
  for (const store of stores) {
    const theirs = keysOf(store).map((key) => values.get(key));
    const value = theirs.find(Boolean);
    if (!value) continue;
    const merge =
      'all' in store ? await mergeRows(store, store.rowsIn(theirs)) : mergeValue(store, value);
    if (typeof merge === 'string') {
      outcome = merge;
      break;
    }
    merges.push(merge);
  }
  if (outcome === 'saved') {
    const names = keys.map(({ format }) => format.key);
    outcome = await withStorageLock(() => finishAll(merges, names));
  }
  if (outcome !== 'saved') {
    await Promise.all(merges.map(({ undo }) => undo()));
    return outcome;
  }
  return {
    added: sum(merges.map(({ added }) => added)),
    classwork: sum(merges.map(({ classwork = 0 }) => classwork)),
    overLimit: sum(merges.map(({ overLimit }) => overLimit)),
    unknown: Object.keys(data).length - held.length,
    bad,
  };
}

/** Removes this site's keys, and no others. */
export async function clearAll(): Promise<void> {
  for (const key of ownKeys()) writeText(key, null);
  // Where IndexedDB is blocked, it holds nothing.
  await Promise.allSettled([clearArchive(), forgetTurns()]);
  reloadSaved();
}
