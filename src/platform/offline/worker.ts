// Keeps a copy of the site in the languages that have been used here, and answers from it.
import { LOCALES, type Locale } from '#i18n/locales.ts';
import type { CopyState } from './copy.ts';
import { isNeededFor, languageAt, ownerOf, translated } from './parts.ts';
import { askForLanguage, openCopy } from './updates.ts';

interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: WorkerEvent;
  activate: WorkerEvent;
  fetch: WorkerEvent & { request: Request; respondWith(response: Promise<Response>): void };
  message: WorkerEvent & { data: unknown; ports: MessagePort[]; source: { url: string } };
}

// The few worker globals in use: the full worker typings clash with the pages' DOM typings.
declare const self: {
  /** Every file of this release. One with a digest in its name has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  clients: { claim(): Promise<void> };
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener<T extends keyof WorkerEvents>(
    type: T,
    listener: (event: WorkerEvents[T]) => void,
  ): void;
};

/** How long a page in a language that the copy lacks may take, on a connection that leads nowhere. */
const PATIENCE_MS = 8000;

const { scope } = self.registration;

/** Each file's key in the cache, by its path. Two releases share the cache while one waits. */
const KEYS = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => [
    url,
    new URL(revision ? `${url}?__WB_REVISION__=${revision}` : url, scope).href,
  ]),
);

const pathOf = (url: string): string => url.slice(scope.length).replace(/[?#].*/, '');

const fileAt = (path: string): string => path.replace(/(^|\/)$/, '$1index.html');

async function heldKeys(): Promise<string[]> {
  return (await (await openCopy(scope)).keys()).map(({ url }) => url);
}

async function fromCopy(file: string): Promise<Response | undefined> {
  const key = KEYS.get(file);
  return key ? (await openCopy(scope)).match(key) : undefined;
}

/** What the copy lacks for the languages that it holds any of: a neighbouring site may wipe any cache. */
async function missingFiles(): Promise<[file: string, key: string][]> {
  const held = new Set(await heldKeys());
  const languages = [...new Set([...held].flatMap((key) => ownerOf(pathOf(key)) ?? []))];
  return [...KEYS].filter(([file, key]) => !held.has(key) && isNeededFor(languages, file));
}

/** Fails if a file cannot be had, and keeps those that could. */
async function fill(): Promise<void> {
  // Again until nothing is missing, because another language may be asked for meanwhile.
  for (let files = await missingFiles(); files.length > 0; files = await missingFiles()) {
    const cache = await openCopy(scope);
    for (const [file, key] of files) {
      const url = scope + file;
      const response = await fetch(url, { cache: key === url ? 'default' : 'no-cache' });
      if (!response.ok) throw new Error(`${url} answered ${response.status}`);
      // Some hosts redirect `index.html`, and a page cannot be opened from a redirected response.
      await cache.put(key, new Response(response.body, response));
    }
  }
}

async function dropOlderFiles(): Promise<void> {
  const cache = await openCopy(scope);
  const current = new Set(KEYS.values());
  // What ends in a slash is no file, but a language that was asked for.
  const older = (await heldKeys()).filter((key) => !current.has(key) && !key.endsWith('/'));
  await Promise.all(older.map((key) => cache.delete(key)));
}

async function refill(): Promise<void> {
  // Once a newer release is out, the server's files are no longer this one's.
  await self.registration.update();
  if (!self.registration.installing && !self.registration.waiting) await fill();
}

let refilling: Promise<void> | undefined;

async function mend(report?: (state: CopyState) => void): Promise<void> {
  if ((await missingFiles()).length === 0) return report?.('ready');
  report?.('saving');
  refilling ??= refill()
    .catch(() => undefined)
    .finally(() => (refilling = undefined));
  await refilling;
  report?.((await missingFiles()).length === 0 ? 'ready' : 'incomplete');
}

/** The same page in a language that the copy has, and in that of the page before if possible. */
async function inHeldLanguage(file: string, referrer: string): Promise<Response | undefined> {
  const before: Locale[] = referrer.startsWith(scope) ? [languageAt(pathOf(referrer))] : [];
  for (const language of [...before, ...LOCALES]) {
    const page = await fromCopy(translated(file, language));
    if (page) return page;
  }
  return undefined;
}

/** Answers what the copy lacks as GitHub Pages would: a slash too few or many, then 404. */
async function otherPage(request: Request, file: string): Promise<Response> {
  const { origin, pathname, search } = new URL(request.url);
  const folder = origin + `${pathname}/`.replace(/\/+/g, '/');
  const isKnown = KEYS.has(file);
  if (!isKnown && KEYS.has(fileAt(pathOf(folder)))) return Response.redirect(folder + search);

  const standIn = isKnown && (await inHeldLanguage(file, request.referrer));
  if (standIn) {
    const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, standIn));
    return Promise.race([fetch(request).catch(() => standIn), late]);
  }
  try {
    return await fetch(request);
  } catch {
    const page = await fromCopy('404.html');
    return page
      ? new Response(page.body, { status: 404, headers: page.headers })
      : Response.error();
  }
}

async function answer(request: Request, file: string): Promise<Response> {
  const held = await fromCopy(file);
  if (held) return held;
  if (request.mode === 'navigate') return otherPage(request, file);
  const response = await fetch(request);
  // Such as the face of another script, in a deck. With a digest in its name it is this release's.
  if (response.ok && KEYS.get(file) === request.url) {
    const copy = response.clone();
    openCopy(scope)
      .then((cache) => cache.put(request.url, copy))
      .catch(() => undefined);
  }
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(fill()));

self.addEventListener('activate', (event) =>
  event.waitUntil(dropOlderFiles().then(() => self.clients.claim())),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const file = fileAt(pathOf(request.url));
  if (KEYS.has(file) || request.mode === 'navigate') event.respondWith(answer(request, file));
});

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') void self.skipWaiting();
  if (event.data !== 'mend') return;
  const [port] = event.ports;
  if (!port) return event.waitUntil(mend());
  // Settings wants to hear how its own language stands, which its page may not have asked for yet.
  const asked = askForLanguage(scope, languageAt(pathOf(event.source.url)));
  event.waitUntil(asked.then(() => mend((state) => port.postMessage(state))));
});
