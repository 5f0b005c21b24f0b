import { posix } from 'node:path';

/** The text of every page, script and style sheet, by its address. */
export type BuiltSite = Map<string, string>;

const ENTRY = /(?:component-url|renderer-url|<script type="module" src)="([^"]+)"/g;
const IMPORT = /(?:from|import)\s*["'`](\.\/[^"'`]+\.js)["'`]/g;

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

/** Names a page's scripts in its head, which saves the round trips of finding them one by one. */
export function withPreloads(html: string, site: BuiltSite): string {
  const links = scriptsOf(html, site).map(
    (url) => `<link rel="modulepreload" href="${url}" fetchpriority="low">`,
  );
  return html.replace('</head>', `${links.join('')}</head>`);
}
