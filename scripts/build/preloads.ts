import { posix } from 'node:path';
import { textAt, type BuiltSite } from './site.ts';

const ENTRY = /(?:component-url|renderer-url|<script type="module" src)="([^"]+)"/g;
const IMPORT = /(?:from|import)\s*["'`](\.\/[^"'`]+\.js)["'`]/g;
const SITE_BUNDLE = /\/site\.[^/]+\.js$/;

/** Every script that a page loads, with all that those import. */
export function scriptsOf(html: string, site: BuiltSite): string[] {
  const found = new Set(Array.from(html.matchAll(ENTRY), ([, url = '']) => url));
  for (const url of found) {
    for (const [, path = ''] of textAt(url, site).matchAll(IMPORT)) {
      found.add(posix.join(posix.dirname(url), path));
    }
  }
  return [...found];
}

/** Names a page's scripts in its head, which saves the round trips of finding them one by one. */
export function withPreloads(html: string, site: BuiltSite): string {
  const scripts = scriptsOf(html, site);
  if (html.includes('<astro-island') && !scripts.some((url) => SITE_BUNDLE.test(url))) {
    throw new Error('A page has islands, but their imports were not found');
  }
  const links = scripts.map(
    (url) => `<link rel="modulepreload" href="${url}" fetchpriority="low">`,
  );
  return html.replace('</head>', `${links.join('')}</head>`);
}
