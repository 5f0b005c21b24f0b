import { onHide } from '../page/lifecycle.ts';
import { PREFIX } from './local.ts';

/** Each tab reads its own copy of storage, which another tab's write takes a moment to reach. */
const SPREAD_MS = 50;
const LONGEST_WAIT_MS = 2000;

/**
 * Runs a job that reads and writes storage while no other tab does. It runs without the lock
 * rather than never: on plain HTTP, which has no locks, after a long wait, or as the page goes.
 */
export function withStorageLock<T>(job: () => T): Promise<T> {
  if (!navigator.locks) return Promise.resolve(job());
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const stopWatching = onHide(run);
    const timer = setTimeout(run, LONGEST_WAIT_MS);

    function run(): void {
      if (waiting.signal.aborted) return;
      waiting.abort();
      stopWatching();
      clearTimeout(timer);
      resolve(job());
    }

    async function runAndHold(): Promise<void> {
      run();
      await new Promise((spread) => setTimeout(spread, SPREAD_MS));
    }

    navigator.locks.request(`${PREFIX}storage`, { signal: waiting.signal }, runAndHold).catch(run);
  });
}
