import { isDoubleTap, type Tap } from '../../../lib/double-tap.ts';

const ANYWHERE_MS = 150;

/** Whether a press is the tail of the last correct one: a double tap, or a second finger. */
export function isEcho(press: Tap, lastMatch: Tap | undefined): boolean {
  if (!lastMatch) return false;
  return press.at - lastMatch.at < ANYWHERE_MS || isDoubleTap(press, lastMatch);
}
