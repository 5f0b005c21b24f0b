import { createMemo, For, Show, type JSX } from 'solid-js';
import type { Point } from '#lib/direction.ts';
import { itemAt, least } from '#lib/list.ts';
import { ticks } from '#lib/scale.ts';
import './Chart.css';
import { Name } from './Name.tsx';

export interface Series {
  label: string;
  kind: 'line' | 'steps' | 'dots';
  points: readonly Point[];
  /** Which colour and dash it has, counted from 0, if not those of its place in the list. */
  look?: number;
}

interface Props {
  /** What the chart shows, for those who cannot see it. Give its numbers as a table too. */
  label: string;
  xLabel: string;
  /** Up to twelve. Eight have a colour of their own, and no two the same colour and dash. `x` counts whole things. */
  series: readonly Series[];
  formatY?: (y: number) => string;
  /** The scale ignores points above `value`, which would flatten the rest. `label` explains their arrow. */
  ceiling?: { value: number; label: string };
}

const CROWD = 150;
const ARROW = 'M-6 0H6L0-11z';

export function Chart(props: Props): JSX.Element {
  const points = createMemo(() => props.series.flatMap((series) => series.points));
  const xRange = createMemo(() => extent(points().map(({ x }) => x)));
  const yTicks = createMemo(() => {
    const ceiling = props.ceiling?.value ?? Infinity;
    return ticks(...extent(points().flatMap(({ y }) => (y <= ceiling ? y : []))));
  });
  const xTicks = (): number[] =>
    ticks(...xRange(), 5).filter((x) => x >= xRange()[0] && x <= xRange()[1]);

  const across = (x: number): number => 2 + 0.96 * percent(x, ...xRange());
  const top = (): number => itemAt(yTicks(), yTicks().length - 1);
  const down = (y: number): number => Math.max(0, 100 - percent(y, itemAt(yTicks(), 0), top()));
  const beyond = createMemo(() => points().filter(({ y }) => y > top()));

  const path = ({ kind, points }: Series): string =>
    points
      .filter(({ y }) => y <= top())
      .map((point, index) => {
        const [x, y] = [across(point.x).toFixed(2), down(point.y).toFixed(2)];
        if (kind === 'dots' || index === 0) return `M${x} ${y}h.001`;
        return kind === 'steps' ? `H${x}V${y}` : `L${x} ${y}`;
      })
      .join('');

  return (
    <figure class="chart" classList={{ crowded: points().length > CROWD }}>
      <svg class="plot unmirrored" role="img" aria-label={props.label}>
        <For each={yTicks()}>
          {(y) => (
            <>
              <line x2="100%" y1={`${down(y)}%`} y2={`${down(y)}%`} />
              <text x="-6" y={`${down(y)}%`} dy="0.35em" text-anchor="end">
                <tspan>{props.formatY?.(y) ?? y}</tspan>
              </text>
            </>
          )}
        </For>
        <For each={xTicks()}>
          {(x) => (
            <text x={`${across(x)}%`} y="100%" dy="1.4em" text-anchor="middle">
              {x}
            </text>
          )}
        </For>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">
          <For each={props.series}>
            {(series, index) => <path class={seriesClass(series, index())} d={path(series)} />}
          </For>
        </svg>
        <For each={beyond()}>
          {({ x }) => (
            <svg x={`${across(x)}%`} overflow="visible">
              <path class="beyond" d={ARROW} />
            </svg>
          )}
        </For>
      </svg>
      <figcaption>
        <span class="muted">{props.xLabel}</span>
        <For each={props.series}>
          {(series, index) => (
            <span>
              <svg viewBox="0 0 34 10" aria-hidden="true">
                <path
                  class={seriesClass(series, index())}
                  d={series.kind === 'dots' ? 'M24 5h.001' : 'M2 5h30'}
                />
              </svg>
              <Name name={series.label} />
            </span>
          )}
        </For>
        <Show when={beyond().length > 0}>
          <span>
            <svg viewBox="-24 -11 34 11" aria-hidden="true">
              <path class="beyond" d={ARROW} />
            </svg>
            {props.ceiling?.label}
          </span>
        </Show>
      </figcaption>
    </figure>
  );
}

const seriesClass = (series: Series, index: number): string =>
  `${series.kind} series-${(series.look ?? index) + 1}`;

function extent(values: readonly number[]): [number, number] {
  // Not spread into `Math.min`: years of runs are more arguments than a call may have.
  return [least(values, (value) => value) ?? 0, least(values, (value) => -value) ?? 1];
}

function percent(value: number, low: number, high: number): number {
  return high > low ? ((value - low) / (high - low)) * 100 : 50;
}
