import { matchPrecache, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

// The few worker globals in use: the full worker typings clash with the pages' DOM typings.
declare const self: EventTarget & {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
};

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/], cleanURLs: false });

/** Answers what the cache does not hold as GitHub Pages would: the missing slash, then 404. */
async function answerOtherPage({
  url,
  request,
}: {
  url: URL;
  request: Request;
}): Promise<Response> {
  if (await matchPrecache(`${url.pathname}/index.html`)) {
    return Response.redirect(`${url.pathname}/${url.search}`);
  }
  try {
    return await fetch(request);
  } catch {
    const page = await matchPrecache('404.html');
    return new Response(page?.body, { status: 404, headers: page?.headers });
  }
}

registerRoute(new NavigationRoute(answerOtherPage));

self.addEventListener('activate', () => void self.clients.claim());
self.addEventListener('message', (event) => {
  if ('data' in event && event.data === 'take-over') void self.skipWaiting();
});
