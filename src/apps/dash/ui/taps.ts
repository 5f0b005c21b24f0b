import type { Tap } from '../../../lib/double-tap.ts';

/** The page's latest tap, on a card or not. */
export let latestTap: Tap | undefined;

export function watchTaps(): void {
  addEventListener(
    'pointerdown',
    ({ x, y, timeStamp }) => (latestTap = { point: { x, y }, at: timeStamp }),
    true,
  );
}
