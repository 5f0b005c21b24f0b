/** Both of the device's clocks, read at one moment, in milliseconds. */
export interface Reading {
  /** The calendar's clock: it runs through sleep, but can be set back. */
  wall: number;
  /** The page's clock: it never goes back, but stands still while a phone sleeps. */
  steady: number;
}

export interface Stopwatch extends Reading {
  ms: number;
}

/** What is stored of a stopwatch, to carry it to another page. */
export interface Mark {
  ms: number;
  wall: number;
}

// The two clocks round differently, so crediting every small lead would drift upward.
const REAL_GAP_MS = 250;

export function advance(watch: Stopwatch, now: Reading): Stopwatch {
  const steadyStep = Math.max(0, now.steady - watch.steady);
  const wallStep = now.wall - watch.wall;
  const slept = wallStep - steadyStep > REAL_GAP_MS;
  return { ...now, ms: watch.ms + (slept ? wallStep : steadyStep) };
}

/** The time on a marked stopwatch now. Only the wall clock crosses pages. */
export function msSince(mark: Mark, wall: number): number {
  return mark.ms + Math.max(0, wall - mark.wall);
}
