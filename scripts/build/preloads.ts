import { posix } from 'node:path';

/** The text of every page, script and style sheet, by its address. */
export type BuiltSite = Map<string, string>;

const ENTRY = /(?:component-url|renderer-url|<script type="module" src)="([^"]+)"/g;
const IMPORT = /(?:from|import)\s*["'`](\.\/[^"'`]+\.js)["'`]/g;
const NEXT_PAGE = /<meta name="next-page" content="([^"]+)">/;

/** Every script that a page loads, with all that those import. */
export function scriptsOf(html: string, site: BuiltSite): string[] {
  const found = new Set(Array.from(html.matchAll(ENTRY), ([, url = '']) => url));
  for (const url of found) {
    for (const [, path = ''] of (site.get(url) ?? '').matchAll(IMPORT)) {
      found.add(posix.join(posix.dirname(url), path));
    }
  }
  return [...found];
}

/**
 * Names a page's scripts in its head, which saves the round trips of finding them import by
 * import. A page with `<meta name="next-page">` also prefetches that page's scripts.
 */
export function withPreloads(html: string, site: BuiltSite): string {
  const own = scriptsOf(html, site);
  const nextPage = site.get(`${NEXT_PAGE.exec(html)?.[1]}index.html`) ?? '';
  const next = scriptsOf(nextPage, site).filter((url) => !own.includes(url));
  const links = [
    ...own.map((url) => `<link rel="modulepreload" href="${url}" fetchpriority="low">`),
    ...next.map((url) => `<link rel="prefetch" href="${url}" as="script" crossorigin>`),
  ];
  return html.replace(NEXT_PAGE, '').replace('</head>', `${links.join('')}</head>`);
}
