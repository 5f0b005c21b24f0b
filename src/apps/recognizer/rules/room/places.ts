import { shownMs } from '../../../../lib/duration.ts';
import type { Lane, Setup } from './protocol.ts';

const shownTime = ({ ms }: Lane): number => shownMs(ms ?? 0);

/** The lanes from first to last, with their places. Equals share a place. */
export function placed<T extends Lane>(
  kind: Setup['kind'],
  lanes: readonly T[],
): (T & { place: number })[] {
  const compare = (a: Lane, b: Lane): number =>
    b.score - a.score || (kind === 'race' ? shownTime(a) - shownTime(b) : 0);
  const sorted = lanes.toSorted(compare);
  return sorted.map((lane) => ({
    ...lane,
    place: 1 + sorted.findIndex((other) => compare(lane, other) === 0),
  }));
}
