import { range } from './list.ts';

/** About `count` round, evenly spaced values that span `low` to `high`, for a chart's axis. */
export function ticks(low: number, high: number, count = 4): number[] {
  const rough = Math.max(high - low, 1) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(1, power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10));
  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 1);
  return range(last - first + 1).map((index) => (first + index) * step);
}
