import { createMemo, createSignal, Index, Show, type JSX } from 'solid-js';
import { readList, type Row } from '#decks/rules/list/read.ts';
import {
  ROW_ENDS,
  SEPARATORS,
  type Columns,
  type Reading,
  type RowEnd,
} from '#decks/rules/list/reading.ts';
import { withRowAside } from '#decks/rules/list/write.ts';
import { fontFor } from '#ui/font/faces.ts';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import { Changing } from '#ui/Changing.tsx';
import { Select } from '#ui/Select.tsx';
import { Switch } from '#ui/Switch.tsx';
import './list.css';
import type { ListProps } from './ListField.tsx';

const ROLES = ['first', 'second', 'note', 'unused'] as const;
type Role = (typeof ROLES)[number];

const FIRST_ROWS = 5;
const MORE_ROWS = 100;
/** Of the rows further down that are set aside, so many show unasked. */
const MOST_ASIDE = 20;
const LONGEST_CELL = 80;

const roleOf = (columns: Columns, column: number): Role =>
  ROLES.find((role) => role !== 'unused' && columns[role] === column) ?? 'unused';

/** The column that had the role takes this one's, so that one press swaps the faces. */
function withRole(columns: Columns, column: number, role: Role): Columns {
  const all: Partial<Record<Role, number>> = columns;
  const next = { ...all, [roleOf(columns, column)]: all[role], [role]: column };
  const { first, second, note } = next;
  return first === undefined ? { first: second ?? column, note } : { first, second, note };
}

const isOnlyFace = ({ first, second }: Columns, column: number): boolean =>
  first === column && second === undefined;

const rowEndName = (end: RowEnd): string =>
  end === 'line' || end === 'secondLine' ? t.list[end] : t.list.separators[end];

/** The table that a list is read as, with every choice that made it. */
export function ListTable(props: ListProps): JSX.Element {
  const table = createMemo(() => readList(props.list));
  const [count, setCount] = createSignal(FIRST_ROWS);
  const columns = createMemo(() => range(table().width));
  const aside = createMemo(() => table().rows.filter(({ isAside }) => isAside));
  const rows = createMemo(() => {
    const { setAside = [], putBack = [] } = props.list.reading ?? {};
    // A row that was put back stays in view, for a second press to undo the first.
    const chosen = new Set([...setAside, ...putBack]);
    const later = table().rows.slice(count());
    const apart = later.filter(({ isAside, source }) => isAside || chosen.has(source));
    return [...table().rows.slice(0, count()), ...apart.slice(0, MOST_ASIDE)];
  });

  function choose(choices: Reading): void {
    const reading = { ...props.list.reading, pinned: undefined, ...choices };
    props.onChange({ words: props.list.words, reading });
  }

  const RowView = (view: { row: Row }): JSX.Element => (
    <tr classList={{ 'is-aside': view.row.isAside }}>
      <td>
        <label>
          <input
            type="checkbox"
            aria-label={fill(t.list.useRow, {
              row: view.row.cells.join(' ').slice(0, LONGEST_CELL),
            })}
            checked={!view.row.isAside}
            onChange={({ currentTarget }) =>
              props.onChange(withRowAside(props.list, view.row, !currentTarget.checked))
            }
          />
        </label>
      </td>
      <Index each={view.row.cells.length > 1 ? columns() : [0]}>
        {(_, column) => (
          <td
            class={view.row.cells.length > 1 ? `is-${roleOf(table().columns, column)}` : undefined}
            colSpan={view.row.cells.length > 1 ? 1 : table().width}
          >
            <bdi>{view.row.cells[column]?.slice(0, LONGEST_CELL)}</bdi>
          </td>
        )}
      </Index>
    </tr>
  );

  return (
    <Show when={table().rows.length > 0}>
      <section class="panel list-reading">
        <h2 id="list-reading">{t.list.table}</h2>
        <div class="list-picks">
          <Select
            label={t.list.separator}
            options={SEPARATORS}
            value={table().separator}
            nameOf={(separator) => t.list.separators[separator]}
            onChoose={(separator) => choose({ separator, columns: undefined })}
          />
          <Select
            label={t.list.rowEnd}
            options={ROW_ENDS}
            value={table().rowEnd}
            nameOf={rowEndName}
            onChoose={(rowEnd) => choose({ rowEnd, separator: undefined, columns: undefined })}
          />
        </div>
        <div class="list-table" role="group" aria-labelledby="list-reading">
          <table>
            <thead classList={{ 'is-single': table().width === 1 }}>
              <tr>
                <th scope="col">
                  <span class="visually-hidden">{t.list.use}</span>
                </th>
                <Index each={columns()}>
                  {(_, column) => (
                    <th scope="col">
                      <Show
                        when={table().width > 1}
                        fallback={<span class="visually-hidden">{t.list.roles.first}</span>}
                      >
                        <Select
                          label={fill(t.list.column, { n: column + 1 })}
                          hideLabel
                          options={isOnlyFace(table().columns, column) ? ['first'] : ROLES}
                          value={roleOf(table().columns, column)}
                          nameOf={(role) => t.list.roles[role]}
                          onChoose={(role) =>
                            choose({ columns: withRole(table().columns, column, role) })
                          }
                        />
                      </Show>
                    </th>
                  )}
                </Index>
              </tr>
            </thead>
            <tbody classList={fontFor(props.list.words)} translate="no">
              <Index each={rows()}>{(row) => <RowView row={row()} />}</Index>
            </tbody>
          </table>
        </div>
        <Show when={aside().length > 0}>
          <p class="muted">
            <Changing text={plural(t.list.aside, aside().length)} />
          </p>
        </Show>
        <Show when={rows().length < table().rows.length}>
          <button class="button" type="button" onClick={() => setCount(count() + MORE_ROWS)}>
            <Changing text={fill(t.list.more, { n: table().rows.length - rows().length })} />
          </button>
        </Show>
        <Show when={table().keepsMarks !== undefined}>
          <Switch
            label={t.list.keepsMarks}
            on={table().keepsMarks === true}
            onSwitch={(keepsMarks) => choose({ keepsMarks, columns: undefined })}
          />
        </Show>
        <Show when={props.list.reading?.pinned?.length}>
          <p class="muted">{t.list.pinned}</p>
          <button class="button" type="button" onClick={() => choose({})}>
            {t.list.afresh}
          </button>
        </Show>
      </section>
    </Show>
  );
}
