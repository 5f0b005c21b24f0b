// This imports nothing, so that a page of plain text loads no other script for it.

/** A menu may turn into a game, and back, without a new page. */
const isQuiet = (): boolean => document.documentElement.dataset.kind !== 'game';

/**
 * Installs the offline worker, and has it mend its copy. A new release takes over only from a quiet
 * page, and reloads nothing: every page loads all its code up front, so it plays on, and the next
 * page is the new one.
 */
export async function keepOffline(workerUrl: string): Promise<void> {
  if (document.readyState !== 'complete') {
    await new Promise((resolve) => addEventListener('load', resolve));
  }
  const container = navigator.serviceWorker;
  const registration = await container.register(workerUrl);

  const mend = (): void => registration.active?.postMessage('mend');
  const takeOver = (): void => {
    if (isQuiet()) registration.waiting?.postMessage('take-over');
  };
  const awaitInstall = (): void =>
    registration.installing?.addEventListener('statechange', takeOver);
  const check = (): void => {
    mend();
    takeOver();
    if (isQuiet()) registration.update().catch(() => undefined);
  };

  awaitInstall();
  registration.addEventListener('updatefound', awaitInstall);
  container.addEventListener('controllerchange', mend);
  check();
  addEventListener('online', check);
  // An installed app may stay on one page for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || check());
}
