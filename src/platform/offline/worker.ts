import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import type { CopyState } from './copy.ts';

// The few worker globals in use: the full worker typings clash with the pages' DOM typings.
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'activate' | 'message',
    listener: (event: MessageEvent & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const copy = new PrecacheController();
copy.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(copy, { ignoreURLParametersMatching: [/.*/], cleanURLs: false }));

/** Answers what the cache does not hold as GitHub Pages would: a slash too few or many, then 404. */
async function answerOtherPage({
  url,
  request,
}: {
  url: URL;
  request: Request;
}): Promise<Response> {
  const folder = `${url.pathname}/`.replace(/\/+/g, '/');
  if (copy.getCacheKeyForURL(`${folder}index.html`)) return Response.redirect(folder + url.search);
  try {
    return await fetch(request);
  } catch {
    const page = await copy.matchPrecache('404.html');
    return page
      ? new Response(page.body, { status: 404, headers: page.headers })
      : Response.error();
  }
}

registerRoute(new NavigationRoute(answerOtherPage));

/** The address and the cache key of each file that is gone: a neighbouring site may wipe any cache. */
async function missingFiles(): Promise<[url: string, key: string][]> {
  const cache = await caches.open(copy.strategy.cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  return [...copy.getURLsToCacheKeys()].filter(([, key]) => !held.has(key));
}

async function refill(): Promise<void> {
  // Once a newer release is out, the server's files are no longer this one's.
  await self.registration.update();
  if (self.registration.installing ?? self.registration.waiting) return;
  const cache = await caches.open(copy.strategy.cacheName);
  for (const [url, key] of await missingFiles()) {
    const response = await fetch(url, { cache: 'no-cache' });
    // Some hosts redirect `index.html`, and a page cannot be opened from a redirected response.
    if (response.ok) await cache.put(key, new Response(response.body, response));
  }
}

let refilling: Promise<void> | undefined;

async function mend(report: (state: CopyState) => void): Promise<void> {
  if ((await missingFiles()).length === 0) return report('ready');
  report('saving');
  refilling ??= refill()
    .catch(() => undefined)
    .finally(() => (refilling = undefined));
  await refilling;
  report((await missingFiles()).length === 0 ? 'ready' : 'incomplete');
}

self.addEventListener('activate', () => void self.clients.claim());
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') void self.skipWaiting();
  if (event.data === 'mend') event.waitUntil(mend((state) => event.ports[0]?.postMessage(state)));
});
