// This imports nothing, so that a page of plain text loads no other script for it.

// Filling the offline cache waits until the page, and the game it prefetches, have loaded.
const HEAD_START_MS = 1000;

/**
 * Installs the offline worker. A new release takes over only from a quiet page, and reloads
 * nothing: every page loads all its code up front, so it plays on, and the next page is the new one.
 */
export async function keepOffline(workerUrl: string, isQuiet: boolean): Promise<void> {
  if (document.readyState !== 'complete') {
    await new Promise((resolve) => addEventListener('load', resolve));
  }
  const container = navigator.serviceWorker;
  if (!container.controller) await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  const registration = await container.register(workerUrl);
  if (!isQuiet) return;

  const takeOver = (): void => registration.waiting?.postMessage('take-over');
  const awaitInstall = (): void =>
    registration.installing?.addEventListener('statechange', takeOver);
  const check = (): void => void registration.update().catch(() => undefined);

  takeOver();
  awaitInstall();
  registration.addEventListener('updatefound', awaitInstall);
  check();
  // An installed app may stay on one page for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || check());
}
