import type { JSX } from 'solid-js';
import { Chart, type Series } from '../../../ui/Chart.tsx';
import type { Sheet } from '../rules/game.ts';
import { standingsOf } from '../rules/standings.ts';
import { useTexts } from './texts.ts';
import { figure } from './wording.tsx';

/** The chart of everybody's total, round by round. The score table has the same numbers. */
export function Totals(props: { sheet: Sheet }): JSX.Element {
  const { t } = useTexts();
  const series = (): Series[] =>
    standingsOf(props.sheet).map(({ player, entries }) => ({
      label: player.name,
      kind: 'line',
      points: [0, ...entries.map(({ total }) => total)].map((y, x) => ({ x, y })),
    }));
  return (
    <Chart label={t.scores.chart} xLabel={t.scores.roundAxis} series={series()} formatY={figure} />
  );
}
