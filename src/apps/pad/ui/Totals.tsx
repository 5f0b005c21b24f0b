import type { JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { Chart, type Series } from '#ui/Chart.tsx';
import { standingsOf, totalsByRound } from '../rules/standings.ts';
import type { Sheet } from '../rules/table.ts';
import { figure } from './wording.ts';

/** The chart of the totals, round by round. The score table has the same numbers. */
export function Totals(props: { sheet: Sheet }): JSX.Element {
  const series = (): Series[] =>
    standingsOf(props.sheet).map((standing) => ({
      look: standing.index,
      label: standing.player.name,
      kind: 'line',
      points: totalsByRound(standing).map(({ round, total }) => ({ x: round, y: total })),
    }));
  return (
    <Chart
      label={t.pad.scores.chart}
      xLabel={t.pad.scores.roundAxis}
      series={series()}
      formatY={figure}
    />
  );
}
