// A list that only grows: results, finished games, reports. Its latest rows are in `localStorage`,
// where a page has them at once. Once there are many, the archive holds the whole list in the same
// format, and the older rows leave `localStorage`. A row that is in both places counts as it is in
// `localStorage`, and the archive is written first, so a move that is cut short loses nothing.
import { atom, computed, onMount, type ReadableAtom } from 'nanostores';
import * as z from 'zod/mini';
import { readArchive, updateArchive } from './archive.ts';
import { rows as goodRows, toStored, type Format } from './format.ts';
import { readText, writeText } from './local.ts';
import { withStorageLock } from './lock.ts';
import { load, saved, type Saved, type SaveOutcome } from './saved.ts';

/** In characters. `localStorage` has about five million for all keys. */
const RECENT_LENGTH = 50_000;
const MOVED_AT_ONCE = 250_000;
/** A game's last write is not the moment for more work. */
const MOVE_AFTER_MS = 2000;

/** A stored value: its one field is the list. */
type Listed<R> = Record<string, R[]>;

/** A key whose rows now belong in another list. It is removed once they are there. */
export interface FormerKey<R> {
  store: Saved<object>;
  /** Its rows, from a value that was read in its format. */
  rowsOf(value: object): R[];
}

export interface HistoryFormat<R> extends Pick<
  Format<object>,
  'key' | 'version' | 'storedNames' | 'codecs' | 'upgrade'
> {
  /** The stored field that holds the rows. */
  list: string;
  row: z.ZodMiniType<R>;
  /** What an import calls its new rows, where they are not results. */
  holds?: 'classwork';
  /** What the copies of one row have in common. */
  identify(row: R): string | number;
  /** Rows are kept oldest first. */
  timeOf(row: R): number;
  /** Joins imported rows to the stored ones. Without it, those of a new identity are added. */
  merge?(mine: R[], theirs: R[]): R[];
  /** The rows that stay in `localStorage` however old they are. */
  alwaysRecent?(rows: R[]): R[];
  formerKeys?: FormerKey<R>[];
}

/** A change that the archive has taken, and `localStorage` has yet to. */
export interface Pending {
  /** Call it under the storage lock. */
  finish(): SaveOutcome;
  undo(): Promise<unknown>;
}

export interface History<R> {
  format: HistoryFormat<R>;
  /** The key in `localStorage`. */
  store: Saved<Listed<R>>;
  /** The same, then the former keys. */
  keys: Saved<object>[];
  /** The rows in a value for each of `keys`. */
  rowsIn(values: (object | undefined)[]): R[];
  /** The rows in `localStorage`: the latest, and those that are `alwaysRecent`. */
  recent(): R[];
  $recent: ReadableAtom<R[]>;
  /** Whether the recent rows are sure to include every row from this time on. */
  isRecent(time: number): boolean;
  /** Adds a row, or replaces the one of its identity. */
  keep(row: R): SaveOutcome;
  /** Every row. It reads the archive, so it is not for the menu or a run. */
  all(): Promise<R[]>;
  $all: ReadableAtom<R[] | undefined>;
  /** Changes any rows, old ones too. `edit` may be called twice. */
  change(edit: (rows: R[]) => R[]): Promise<SaveOutcome>;
  /** The first half of `change`, for an import, which changes several keys or none. */
  begin(edit: (rows: R[]) => R[]): Promise<Pending | Exclude<SaveOutcome, 'saved'>>;
  /** Moves old rows to the archive, if there are many. `keep` does so too, if its page stays open. */
  moveOldRows(): Promise<void>;
}

const asText = (value: unknown): string => JSON.stringify(value);

export function history<R>(format: HistoryFormat<R>): History<R> {
  const {
    key,
    version,
    storedNames,
    codecs,
    upgrade,
    list,
    identify,
    timeOf,
    formerKeys = [],
  } = format;
  const schema = z.object({ [list]: goodRows(format.row) });
  const store = saved<Listed<R>>({ key, version, storedNames, codecs, upgrade, schema });
  const $all = atom<R[] | undefined>();

  const inOrder = (rows: R[]): R[] => rows.toSorted((a, b) => timeOf(a) - timeOf(b));

  /** `rows`, with those of `others` that they lack. */
  function joined(rows: R[], others: R[]): R[] {
    if (others.length === 0) return rows;
    const known = new Set(rows.map(identify));
    return inOrder([...others.filter((row) => !known.has(identify(row))), ...rows]);
  }

  const sources = [{ store, rowsOf: (value: Listed<R>) => value[list] ?? [] }, ...formerKeys];
  const keys = sources.map((source) => source.store);
  const rowsIn = (values: (object | undefined)[]): R[] =>
    sources
      .map((source: FormerKey<R>, at) => source.rowsOf(values[at] ?? source.store.empty))
      .reduce(joined);
  const recent = (): R[] => rowsIn(keys.map((one) => one.read()));

  function editRecent(edit: (rows: R[]) => R[]): SaveOutcome {
    const rows = inOrder(edit(recent()));
    const outcome = store.update(() => ({ [list]: rows }));
    for (const { store: former } of outcome === 'saved' ? formerKeys : []) {
      // An update first sets aside what is damaged, and refuses what a newer release wrote.
      const isEmptied =
        readText(former.format.key) && former.update(() => former.empty) === 'saved';
      if (isEmptied) writeText(former.format.key, null);
    }
    return outcome;
  }

  /** The rows that belong in `localStorage`. */
  function latestOf(rows: R[], always = format.alwaysRecent?.(rows)): R[] {
    const staying = new Set(always);
    let length = 0;
    for (const row of rows.toReversed()) {
      if (length > RECENT_LENGTH) break;
      length += asText(row).length;
      staying.add(row);
    }
    return rows.filter((row) => staying.has(row));
  }

  const isLong = (rows: R[]): boolean =>
    asText(rows).length - asText(latestOf(rows)).length > MOVED_AT_ONCE;

  const archiveFormat = { ...store.format, key: `${key}:archive` };
  let archived = load(archiveFormat, null);

  function oldRows(text: string | null): R[] {
    if (text !== archived.text) archived = load(archiveFormat, text);
    return archived.value[list] ?? [];
  }

  // The recent rows are read first: another tab may move some of them meanwhile.
  const all = async (): Promise<R[]> => joined(recent(), oldRows(await readArchive(key)));

  const begin: History<R>['begin'] = async (edit) => {
    const before = recent();
    const hasArchive = (await readArchive(key)) !== null;
    const withoutArchive = { finish: () => editRecent(edit), undo: async () => undefined };
    if (!hasArchive && !isLong(edit(before))) return withoutArchive;

    let [after, outcome]: [R[], SaveOutcome] = [[], 'saved'];
    let [oldText, newText]: (string | null)[] = [null, null];
    const written = await updateArchive(key, (text) => {
      after = inOrder(edit(joined(before, oldRows(text))));
      outcome = archived.preserve?.() ?? 'saved';
      oldText = text;
      newText = outcome === 'saved' ? asText(toStored(store.format, { [list]: after })) : text;
      return newText;
    });
    if (written !== 'saved') return hasArchive ? written : withoutArchive;
    if (outcome !== 'saved') return outcome;
    archived = { text: newText, value: { [list]: after } };

    const moved = new Set(before.map(asText));
    const keptMeanwhile = (rows: R[]): R[] => rows.filter((row) => !moved.has(asText(row)));
    return {
      finish: () => editRecent((rows) => joined(keptMeanwhile(rows), latestOf(after))),
      undo: () => updateArchive(key, (text) => (text === newText ? (oldText ?? null) : text)),
    };
  };

  async function change(edit: (rows: R[]) => R[]): Promise<SaveOutcome> {
    const pending = await begin(edit);
    if (typeof pending === 'string') return pending;
    const outcome = await withStorageLock(pending.finish);
    if (outcome !== 'saved') await pending.undo();
    if ($all.lc > 0) $all.set(await all());
    return outcome;
  }

  const mayBeLong = (): boolean => (readText(key)?.length ?? 0) > MOVED_AT_ONCE;

  async function moveOldRows(): Promise<void> {
    if (mayBeLong() && isLong(recent())) await change((rows) => rows);
  }

  const $recent = computed(
    keys.map((one) => one.$value),
    (...values) => rowsIn(values),
  );
  onMount($all, () => $recent.subscribe(() => void all().then($all.set)));

  return {
    format,
    store,
    keys,
    rowsIn,
    recent,
    $recent,
    isRecent: (time) => latestOf(recent(), []).some((row) => timeOf(row) < time),
    keep(row) {
      const outcome = editRecent((rows) => [
        ...rows.filter((other) => identify(other) !== identify(row)),
        row,
      ]);
      if (mayBeLong()) setTimeout(() => void moveOldRows(), MOVE_AFTER_MS);
      return outcome;
    },
    all,
    $all,
    change,
    begin,
    moveOldRows,
  };
}
