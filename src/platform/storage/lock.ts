import { onHide } from '../page/lifecycle.ts';
import { PREFIX } from './local.ts';

/** Each tab reads its own copy of storage, which another tab's write takes a moment to reach. */
const SPREAD_MS = 50;
const LONGEST_WAIT_MS = 2000;

const queue: (() => void)[] = [];

function runQueue(): void {
  for (const job of queue.splice(0)) job();
}

async function runAndHold(): Promise<void> {
  runQueue();
  await new Promise((spread) => setTimeout(spread, SPREAD_MS));
}

async function takeTurn(): Promise<void> {
  const stopWatching = onHide(runQueue);
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  await navigator.locks.request(`${PREFIX}storage`, { signal }, runAndHold).catch(runQueue);
  stopWatching();
}

/**
 * Runs a job that reads and writes storage while no other tab does. It runs without the lock
 * rather than never: on plain HTTP, which has no locks, after a long wait, or as the page goes.
 */
export function withStorageLock<T>(job: () => T): Promise<T> {
  const run = async (): Promise<T> => job();
  if (!navigator.locks) return run();
  return new Promise((resolve) => {
    if (queue.push(() => resolve(run())) === 1) void takeTurn();
  });
}
