import type { Point } from '../../../lib/direction.ts';

export interface Tap {
  at: number;
  /** Absent for a key. */
  point?: Point;
}

const ANYWHERE_MS = 150;
const NEARBY_MS = 350;
const NEARBY_PX = 24;

export function isDoubleTap(press: Tap, first: Tap | undefined): boolean {
  if (!press.point || !first?.point) return false;
  const apart = Math.hypot(press.point.x - first.point.x, press.point.y - first.point.y);
  return apart <= NEARBY_PX && press.at - first.at < NEARBY_MS;
}

/** Whether a press is the tail of the last correct one: a double tap, or a second finger. */
export function isEcho(press: Tap, lastMatch: Tap | undefined): boolean {
  if (!lastMatch) return false;
  return press.at - lastMatch.at < ANYWHERE_MS || isDoubleTap(press, lastMatch);
}
