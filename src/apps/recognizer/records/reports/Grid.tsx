// Players against items. A row is one picture of a few paths, so 40,000 cells cost 200 rows.
import { createMemo, createSignal, For, Index, onCleanup, Show, type JSX } from 'solid-js';
import { OwnFace } from '#decks/any-deck.tsx';
import { isText, type Item } from '#decks/rules/item.ts';
import { fill, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt, range } from '#lib/list.ts';
import { isMiss, MARKS, type TalliedItem } from '#recognizer/rules/misses.ts';
import { useGradually, usePrinting } from './gradually.ts';
import './Grid.css';
import { itemName, ItemText } from './HardCard.tsx';
import type { Named } from './overview.ts';

interface Props {
  /** Hardest first. */
  items: TalliedItem[];
  players: Named[];
}

/** What fits across a sheet of paper. */
const PRINTED_ACROSS = 26;

/** A class's grid. A larger one would hold up the report, and waits until it is scrolled near. */
const MOST_CELLS_AT_ONCE = 2000;

const SHOWN_MARKS = ['missed', 'learnt', 'found', 'seen'] as const;
type ShownMark = (typeof SHOWN_MARKS)[number];

/** From the middle of a cell of 20 by 20. Each has a shape of its own, for grey paper and every eye. */
const SHAPES: Record<ShownMark, string> = {
  missed: 'm-9-9h18v18h-18zm6 6 6 6m0-6-6 6',
  learnt: 'm-8-8h16v16h-16zm12 4-5 8-3-4',
  found: 'h0',
  seen: 'm-3 0h6',
};

const pathOf = (mark: ShownMark, columns: number[]): string =>
  columns.map((column) => `M${20 * column + 10} 10${SHAPES[mark]}`).join('');

/** A column's heading: the item's first words, or else its drawing's name. */
const wordsOf = (item: Item): string => item.find(isText) ?? itemName(item);

export function Grid(props: Props): JSX.Element {
  const isPrinting = usePrinting();
  const [isNear, setNear] = createSignal(false);
  const watcher = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
    { rootMargin: '100px' },
  );
  onCleanup(() => watcher.disconnect());

  const met = createMemo(() => props.items.filter((one) => one.met > 0));
  const isSmall = (): boolean => met().length * props.players.length <= MOST_CELLS_AT_ONCE;
  const bands = createMemo(() =>
    isPrinting()
      ? range(Math.ceil(met().length / PRINTED_ACROSS)).map((band) =>
          met().slice(band * PRINTED_ACROSS, (band + 1) * PRINTED_ACROSS),
        )
      : [met()],
  );
  const used = (): ShownMark[] =>
    SHOWN_MARKS.filter((mark) => met().some(({ marks }) => marks.includes(MARKS[mark])));

  return (
    <section class="panel report-grid" ref={(section) => watcher.observe(section)}>
      <h2>{t.reports.grid}</h2>
      <Show when={isSmall() || isNear() || isPrinting()}>
        <ul class="legend">
          <For each={used()}>
            {(mark) => (
              <li>
                <svg viewBox="0 0 20 20" aria-hidden="true">
                  <path class={mark} d={pathOf(mark, [0])} />
                </svg>
                {t.reports.marks[mark]}
              </li>
            )}
          </For>
        </ul>
        <div class="scroller" tabindex="0" role="group" aria-label={t.reports.grid}>
          <Index each={bands()}>{(band) => <Band items={band()} players={props.players} />}</Index>
        </div>
      </Show>
    </section>
  );
}

function Band(props: Props): JSX.Element {
  const names = createMemo(() => props.items.map(({ item }) => itemName(item)));
  const players = useGradually(() => props.players);

  function summaryOf(id: number): string {
    const missed = names().filter((_, column) => isMiss(itemAt(props.items, column).marks[id]));
    if (missed.length === 0) return t.reports.missedNone;
    return fill(t.reports.missedThese, { items: withCommas(missed) });
  }

  // A picture is drawn from the left in every language, but the headings follow the page.
  const fromLeft = createMemo(() =>
    document.dir === 'rtl' ? props.items.toReversed() : props.items,
  );
  const columnsWith = (mark: ShownMark, id: number): number[] =>
    range(props.items.length).filter((column) => fromLeft()[column]?.marks[id] === MARKS[mark]);

  return (
    <table translate="no" style={{ '--columns': props.items.length }}>
      <thead>
        <tr>
          <td />
          <th scope="col">
            <ol>
              <Index each={props.items}>
                {(one, column) => (
                  <li title={names()[column]}>
                    <ItemText text={wordsOf(one().item)} />
                    <Show when={one().item.find((face) => !isText(face))}>
                      {(face) => (
                        <svg class="drawing" viewBox="-54 -54 108 108" aria-hidden="true">
                          <OwnFace face={face()} />
                        </svg>
                      )}
                    </Show>
                  </li>
                )}
              </Index>
            </ol>
          </th>
        </tr>
      </thead>
      <tbody>
        <Index each={players()}>
          {(player) => (
            <tr>
              <th scope="row">
                <bdi class="name">{player().name}</bdi>
              </th>
              <td>
                <Show
                  when={!player().isAbsent}
                  fallback={<span class="muted">{t.reports.absent}</span>}
                >
                  <svg
                    viewBox={`0 0 ${20 * props.items.length} 20`}
                    role="img"
                    aria-label={summaryOf(player().id)}
                  >
                    <For each={SHOWN_MARKS}>
                      {(mark) => (
                        <path class={mark} d={pathOf(mark, columnsWith(mark, player().id))} />
                      )}
                    </For>
                  </svg>
                </Show>
              </td>
            </tr>
          )}
        </Index>
      </tbody>
    </table>
  );
}
