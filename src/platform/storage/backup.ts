// Every stored value as one file, and back. docs/formats.md describes the file.
import { asciiJson, decodeText } from '../../lib/encoding.ts';
import { sum } from '../../lib/list.ts';
import { QUARANTINE_PREFIX } from './quarantine.ts';
import { isRecord, open, parseJson, toStored } from './format.ts';
import { reloadSaved, type Saved, type SaveOutcome } from './saved.ts';
import { ownKeys, readText, writeText } from './local.ts';

const FORMAT = 'recognizer-backup';
const VERSION = 1;
export const MAX_BACKUP_BYTES = 10_000_000;

type Store = Saved<object>;

export type Refusal =
  'large' | 'empty' | 'unreadable' | 'foreign' | 'newerFile' | Exclude<SaveOutcome, 'saved'>;

export interface Imported {
  /** Results that this browser did not have. */
  added: number;
  /** Rows and fields of the file that had to be repaired or left out. */
  bad: number;
}

/** A key as a backup holds it. What a newer release wrote goes in untouched. */
function exported(store: Store): unknown {
  const stored = parseJson(readText(store.format.key) ?? '');
  if (stored === undefined) return undefined;
  if (open(store.format, stored).state === 'newer') return stored;
  return toStored(store.format, store.read());
}

export function exportBackup(stores: readonly Store[], exportedAt: number): string {
  // Reading a damaged value sets its text aside, so the stores come first.
  for (const store of stores) store.read();
  const data = Object.fromEntries(stores.map((store) => [store.format.key, exported(store)]));
  const quarantinedKeys = ownKeys().filter((key) => key.startsWith(QUARANTINE_PREFIX));
  const aside = Object.fromEntries(quarantinedKeys.map((key) => [key, readText(key)]));
  return asciiJson({ format: FORMAT, version: VERSION, exportedAt, data, aside });
}

function dataIn(bytes: Uint8Array): Record<string, unknown> | Refusal {
  const text = decodeText(bytes).trim();
  if (!text) return 'empty';
  const file = parseJson(text);
  if (file === undefined) return 'unreadable';
  if (!isRecord(file) || file.format !== FORMAT) return 'foreign';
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

/** Joins one value to its store. Says how many results that added, or why it was not saved. */
function mergeInto(store: Store, theirs: object): number | Refusal {
  const { merge, results = () => [] } = store.format;
  // Not a difference of counts: a full store lets an old result go for each new one.
  const held = (): string[] => results(store.read()).map((result) => JSON.stringify(result));
  const before = new Set(held());
  const outcome = store.update(
    (mine) => merge?.(mine, theirs) ?? { ...theirs, ...chosenIn(store, mine) },
  );
  return outcome === 'saved' ? held().filter((result) => !before.has(result)).length : outcome;
}

/** Merges a backup into what is stored: all of it, or else none. */
export function importBackup(stores: readonly Store[], bytes: Uint8Array): Imported | Refusal {
  const data = dataIn(bytes);
  if (typeof data === 'string') return data;

  const parts = stores
    .filter(({ format }) => Object.hasOwn(data, format.key))
    .map((store) => ({ store, opened: open(store.format, data[store.format.key]) }));
  // A key that this release does not know would be dropped without a word.
  const hasUnknown = parts.length < Object.keys(data).length;
  if (hasUnknown || parts.some(({ opened }) => opened.state === 'newer')) return 'newerFile';

  const before = parts.map(({ store: { format } }) => [format.key, readText(format.key)] as const);
  let added = 0;
  for (const { store, opened } of parts) {
    const outcome = opened.state === 'read' ? mergeInto(store, opened.value) : 0;
    if (typeof outcome === 'string') {
      for (const [key, text] of before.reverse()) writeText(key, text ?? null);
      reloadSaved();
      return outcome;
    }
    added += outcome;
  }
  return {
    added,
    bad: sum(parts.map(({ opened }) => (opened.state === 'read' ? opened.losses : 1))),
  };
}

/** Removes this site's keys, and no others. */
export function clearAll(): void {
  for (const key of ownKeys()) writeText(key, null);
  reloadSaved();
}
