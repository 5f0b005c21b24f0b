// This imports nothing, so that a page of plain text loads no other script for it.

/** Installed copies are kept under this name, so it cannot change. */
export const openCopy = (scope: string): Promise<Cache> =>
  caches.open(`workbox-precache-v2-${scope}`);

/** Leaves word for the worker in its cache, where it outlasts a page that is closed at once. */
export async function askForLanguage(scope: string, language: string): Promise<void> {
  await (await openCopy(scope)).put(`${scope}${language}/`, new Response());
}

/** A menu may turn into a game, and back, without a new page. */
const isQuiet = (): boolean => document.documentElement.dataset.kind !== 'game';

const NAVIGATION_INTERVAL_MS = 1000;

/**
 * Chromium lets the new worker in when the old one has stopped,
 * but a request or a message from any tab just then starts the old one again, for up to five
 * minutes. A second `skipWaiting` does not stop it again. Any navigation does, even a hidden frame's.
 */
async function navigateWhileWaiting(
  registration: ServiceWorkerRegistration,
  url: string,
): Promise<void> {
  const pause = (): Promise<void> =>
    new Promise((resolve) => setTimeout(resolve, NAVIGATION_INTERVAL_MS));
  await pause();
  while (registration.waiting && isQuiet()) {
    const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: url });
    document.body.append(frame);
    await pause();
    frame.remove();
  }
}

/**
 * Installs the offline worker, and has it complete its copy in this page's language.
 * A new release takes over only from a quiet
 * page, and reloads nothing: every page loads all its code up front, so it plays on, and the next
 * page is the new one.
 */
export async function keepOffline(base: string): Promise<void> {
  if (document.readyState !== 'complete') {
    await new Promise((resolve) => addEventListener('load', resolve));
  }
  const container = navigator.serviceWorker;
  const askForOwn = (): Promise<void> =>
    askForLanguage(location.origin + base, document.documentElement.lang).catch(() => undefined);
  await askForOwn();
  const registration = await container.register(`${base}worker.js`);

  const mend = async (): Promise<void> => {
    await askForOwn();
    // Once a release is waiting, the server no longer has the old one's files.
    if (!registration.waiting) registration.active?.postMessage('mend');
  };
  let navigating: Promise<void> | undefined;
  const takeOver = (): void => {
    if (!registration.waiting || !isQuiet()) return;
    registration.waiting.postMessage('take-over');
    // The icon is a document that runs nothing and asks for nothing more.
    navigating ??= navigateWhileWaiting(registration, `${base}favicon.svg`).finally(
      () => (navigating = undefined),
    );
  };
  const awaitInstall = (): void =>
    registration.installing?.addEventListener('statechange', takeOver);
  const check = (): void => {
    void mend();
    takeOver();
    if (isQuiet()) registration.update().catch(() => undefined);
  };

  awaitInstall();
  registration.addEventListener('updatefound', awaitInstall);
  container.addEventListener('controllerchange', () => void mend());
  check();
  addEventListener('online', check);
  // An installed app may stay on one page for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || check());
}
