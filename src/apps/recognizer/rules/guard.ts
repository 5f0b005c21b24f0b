import type { Point } from '../../../lib/direction.ts';

export interface Touch {
  at: number;
  /** Absent for a key. */
  point?: Point;
}

const ANYWHERE_MS = 150;
const NEARBY_MS = 350;
const NEARBY_PX = 24;

/** Whether a press is the tail of the last correct one: a double tap, or a second finger. */
export function isEcho(press: Touch, lastMatch: Touch | undefined): boolean {
  if (!lastMatch) return false;
  const [here, there] = [press.point, lastMatch.point];
  const isNearby =
    here && there ? Math.hypot(here.x - there.x, here.y - there.y) <= NEARBY_PX : false;
  return press.at - lastMatch.at < (isNearby ? NEARBY_MS : ANYWHERE_MS);
}
