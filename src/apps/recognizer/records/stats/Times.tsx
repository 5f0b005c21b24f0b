import { createSignal, For, Show, type JSX } from 'solid-js';
import { formatDate, formatTime } from '../../../../i18n/format.ts';
import { Changing } from '../../../../ui/Changing.tsx';
import { Chart, type Series } from '../../../../ui/Chart.tsx';
import '../../../../ui/styles/table.css';
import type { RecordsMessages } from '../messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { usualLimit, type Step } from '../../rules/stats.ts';
import { inSeconds } from '../../messages/wording.ts';

interface Props {
  texts: Texts;
  t: RecordsMessages['stats'];
  steps: readonly Step[];
}

const ROWS_A_PAGE = 50;

/** Every run's time as a chart, and as a table for those who ask. */
export function Times(props: Props): JSX.Element {
  const [rows, setRows] = createSignal(0);
  const time = (ms: number): string => formatTime(props.texts.locale, ms);
  const series = (label: string, kind: Series['kind'], ms: (step: Step) => number): Series => ({
    label,
    kind,
    points: props.steps.map((step) => ({ x: step.number, y: ms(step) / 1000 })),
  });

  function tableLabel(): string {
    if (rows() === 0) return props.t.showTable;
    return rows() < props.steps.length ? props.t.showMore : props.t.hideTable;
  }

  return (
    <section class="panel">
      <h2>{props.t.times}</h2>
      <Chart
        label={props.t.chart}
        xLabel={props.t.run}
        series={[
          series(props.t.time, 'dots', (step) => step.result.elapsedMs),
          series(props.t.bestSoFar, 'steps', (step) => step.bestMs),
        ]}
        formatY={(seconds) => inSeconds(props.texts, seconds * 1000, 0)}
        ceiling={{
          value: usualLimit(props.steps.map((step) => step.result.elapsedMs)) / 1000,
          label: props.t.beyond,
        }}
      />
      <Show when={rows() > 0}>
        <div class="table-scroller" tabindex="0" role="region" aria-label={props.t.times}>
          <table class="table">
            <thead>
              <tr>
                <th scope="col">{props.t.run}</th>
                <th scope="col">{props.t.date}</th>
                <th scope="col" class="number">
                  {props.t.time}
                </th>
                <th scope="col" class="number">
                  {props.t.best}
                </th>
              </tr>
            </thead>
            <tbody>
              <For each={props.steps.slice(-rows()).reverse()}>
                {({ number, result, bestMs }) => (
                  <tr>
                    <th scope="row">{number}</th>
                    <td>
                      {result.startedAt
                        ? formatDate(props.texts.locale, result.startedAt, 'short')
                        : '–'}
                    </td>
                    <td class="number">{time(result.elapsedMs)}</td>
                    <td class="number">{time(bestMs)}</td>
                  </tr>
                )}
              </For>
            </tbody>
          </table>
        </div>
      </Show>
      <button
        class="button"
        type="button"
        onClick={() => setRows(rows() < props.steps.length ? rows() + ROWS_A_PAGE : 0)}
      >
        <Changing text={tableLabel()} />
      </button>
    </section>
  );
}
