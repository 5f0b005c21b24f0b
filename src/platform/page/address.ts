/** A query, less what mail and messengers do to one: `&amp;` for `&`, punctuation on the end. */
export function mendedQuery(search: string): URLSearchParams {
  const query = new URLSearchParams(search.replace(/&amp(;|%3B)/gi, '&'));
  const [name, value = ''] = [...query].at(-1) ?? [];
  // A name may well end in a full stop.
  if (name && name !== 'name') query.set(name, value.replace(/(\d)[.,;:!?)\]>"']+$/, '$1'));
  return query;
}

export function urlParams(): URLSearchParams {
  return mendedQuery(location.search);
}

/** Whether another of the site's pages led here. One that reloads itself is its own referrer. */
export function cameFromSite(): boolean {
  const { referrer } = document;
  const { origin, pathname, search } = location;
  return (
    referrer.startsWith(origin + import.meta.env.BASE_URL) &&
    referrer !== origin + pathname + search
  );
}

/** The mark on an entry that `layers.ts` added: its layer's name, and the address of the one below. */
export const layerEntry = (): { name: string; below: string } | undefined => history.state?.layer;

/** What the page last wrote to its history entry. The browser does not say once that is left. */
export const written: { state?: unknown; url?: string } = {};

/** What this tab's history entry holds. It survives a reload, even where storage is blocked. */
export function readHistoryState(): unknown {
  const { layer, ...state } = history.state ?? {};
  if (!layer) return history.state;
  return Object.keys(state).length > 0 ? state : null;
}

export function replaceHistory(state: unknown, url?: string): void {
  const layer = layerEntry();
  try {
    history.replaceState(layer ? Object.assign({ layer }, state) : state, '', url);
    Object.assign(written, { state, url: location.href });
  } catch {
    // Safari refuses more than 100 changes in ten seconds; the next one catches up.
  }
}

/** Sets one parameter of the address, and leaves the rest as it is. */
export function showInQuery(name: string, value: string): void {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  replaceHistory(readHistoryState(), url.href);
}

/** For a page that reads its fragment once: a link that differs only after the `#` loads no page. */
export function reloadOnNewFragment(): void {
  addEventListener('hashchange', () => location.reload());
}
