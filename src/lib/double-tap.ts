import type { Point } from './direction.ts';

export interface Tap {
  at: number;
  /** Absent for a key. */
  point?: Point;
}

const NEARBY_MS = 350;
const NEARBY_PX = 24;

export function isDoubleTap(press: Tap, first: Tap | undefined): boolean {
  if (!press.point || !first?.point) return false;
  const apart = Math.hypot(press.point.x - first.point.x, press.point.y - first.point.y);
  return apart <= NEARBY_PX && press.at - first.at < NEARBY_MS;
}
