import type { Press } from '../../../platform/press.ts';

const SECOND_TAP_MS = 350;
const SECOND_TAP_PX = 24;

let latest: { x: number; y: number; at: number } | undefined;

export function watchTaps(): void {
  addEventListener('pointerdown', ({ x, y, timeStamp: at }) => (latest = { x, y, at }), true);
}

/** Gives the test of whether a press is the second half of the tap that has just been made. */
export function echoOfLatestTap(): (press: Press) => boolean {
  const first = latest;
  return ({ point, at }) => {
    if (!first || !point || at - first.at >= SECOND_TAP_MS) return false;
    return Math.hypot(point.x - first.x, point.y - first.y) <= SECOND_TAP_PX;
  };
}
