import { createSignal, For, Index, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { fill } from '../../../i18n/text.ts';
import { range } from '../../../lib/list.ts';
import { Name } from '../../../ui/Name.tsx';
import type { Sheet } from '../rules/game.ts';
import { ranking, type Entry } from '../rules/standings.ts';
import './ScoreTable.css';
import { Tag } from './Tag.tsx';
import { useTexts } from './texts.ts';
import { figure } from './wording.tsx';

interface Props {
  sheet: Sheet;
  /** Without it, the rounds can only be read. */
  onCorrect?: (number: number) => void;
}

/** A row a player, best first, and a column a round. It opens at the latest round. */
export function ScoreTable(props: Props): JSX.Element {
  const { t } = useTexts();
  const [scrolls, setScrolls] = createSignal(false);

  function watch(scroller: HTMLElement): void {
    // Only an observer knows when a table in a dialog has been given its size.
    const observer = new ResizeObserver(() => {
      const overflows = scroller.scrollWidth > scroller.clientWidth;
      if (overflows && !scrolls()) scroller.scrollLeft = scroller.scrollWidth;
      setScrolls(overflows);
    });
    onMount(() => [scroller, ...scroller.children].forEach((box) => observer.observe(box)));
    onCleanup(() => observer.disconnect());
  }

  return (
    <div class="score-table" classList={{ scrolls: scrolls() }}>
      <div ref={watch} class="scroller" role="group" aria-label={t.scores.title} tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">{t.scores.player}</th>
              <For each={range(props.sheet.rounds.length).map((index) => index + 1)}>
                {(n) => (
                  <th scope="col" aria-label={fill(t.scores.round, { n })}>
                    <Show when={props.onCorrect} fallback={n}>
                      <button
                        class="button small"
                        type="button"
                        aria-label={fill(t.scores.correct, { n })}
                        onClick={() => props.onCorrect?.(n)}
                      >
                        {n}
                      </button>
                    </Show>
                  </th>
                )}
              </For>
            </tr>
          </thead>
          <tbody>
            <Index each={ranking(props.sheet)}>
              {(standing) => (
                <tr>
                  <th scope="row">
                    <Name name={standing().player.name} />
                    <small>
                      <span aria-hidden="true">
                        <Tag>{standing().place}</Tag>
                      </span>
                      <span class="visually-hidden">
                        {fill(t.final.place, { n: standing().place })}:
                      </span>{' '}
                      <b>{figure(standing().total)}</b>
                    </small>
                  </th>
                  <Index each={standing().entries}>{(entry) => <Cell entry={entry()} />}</Index>
                </tr>
              )}
            </Index>
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Cell(props: { entry: Entry }): JSX.Element {
  const { t } = useTexts();
  function detail(): JSX.Element {
    const { guess, tricks, points } = props.entry;
    if (guess === undefined || tricks === undefined) return t.scores.lost;
    return (
      <>
        <span class={points > 0 ? 'gain' : 'loss'}>
          {points > 0 ? `+${points}` : figure(points)}
        </span>{' '}
        <span aria-hidden="true">
          {tricks}/{guess}
        </span>
        <span class="visually-hidden">{fill(t.scores.entry, { tricks, guess })}</span>
      </>
    );
  }
  return (
    <td>
      <b>{figure(props.entry.total)}</b> <small>{detail()}</small>
    </td>
  );
}
