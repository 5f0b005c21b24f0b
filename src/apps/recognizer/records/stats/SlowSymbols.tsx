import { createMemo, For, Show, type JSX } from 'solid-js';
import { Drawing } from '../../../../art/Drawing.tsx';
import { fill } from '../../../../i18n/text.ts';
import '../../../../ui/styles/table.css';
import type { RecordsMessages } from '../messages/index.ts';
import type { PicturedTexts } from '../../messages/texts.ts';
import type { Result } from '../../rules/result.ts';
import { slowestSymbols, SYMBOL_RUNS } from '../../rules/stats.ts';
import { inSeconds } from '../../messages/wording.ts';

interface Props {
  texts: PicturedTexts;
  t: RecordsMessages['stats'];
  runs: readonly Result[];
}

const SHOWN = 8;

/** The symbols found slowest: a table with a bar in each row. */
export function SlowSymbols(props: Props): JSX.Element {
  const slowest = createMemo(() => slowestSymbols(props.runs, SHOWN));
  return (
    <Show when={slowest()[0]}>
      {(worst) => (
        <section class="panel">
          <h2>{props.t.slowest}</h2>
          <table class="table slow-symbols on-discs">
            <thead>
              <tr>
                <th scope="col">{props.t.symbol}</th>
                <th scope="col" class="number">
                  {props.t.mean}
                </th>
                <th scope="col" class="number">
                  {props.t.found}
                </th>
              </tr>
            </thead>
            <tbody>
              <For each={slowest()}>
                {({ id, meanMs, found }) => (
                  <tr>
                    <th scope="row">
                      <div>
                        <Drawing id={id} />
                        {props.texts.names[id]}
                        <i style={{ width: `${(100 * meanMs) / (worst().meanMs || 1)}%` }} />
                      </div>
                    </th>
                    <td class="number">{inSeconds(props.texts, meanMs, 1)}</td>
                    <td class="number">{found}×</td>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
          <p class="muted">{fill(props.t.recent, { n: SYMBOL_RUNS })}</p>
        </section>
      )}
    </Show>
  );
}
