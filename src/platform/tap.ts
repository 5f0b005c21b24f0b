// The tap that starts a game, kept so that the game's page can tell a double tap's second half.
import type { Point } from '../lib/direction.ts';
import { PREFIX } from './shelf.ts';

const KEY = `${PREFIX}tap`;

export function rememberTap({ clientX, clientY, timeStamp }: PointerEvent): void {
  try {
    sessionStorage.setItem(KEY, [clientX, clientY, performance.timeOrigin + timeStamp].join());
  } catch {
    // A double tap may then count as a wrong pick.
  }
}

/** Where that tap was, and when on this page's steady clock. */
export function recallTap(): { point: Point; at: number } | undefined {
  try {
    const [x = NaN, y = NaN, at] = sessionStorage.getItem(KEY)?.split(',').map(Number) ?? [];
    const ago = performance.timeOrigin + performance.now() - (at ?? NaN);
    return ago >= 0 ? { point: { x, y }, at: performance.now() - ago } : undefined;
  } catch {
    return undefined;
  }
}
