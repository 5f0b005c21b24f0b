import { createHash } from 'node:crypto';
import { minifySync } from 'vite';
import type { BuiltSite } from './preloads.ts';

const INLINE = /<script>(.*?)<\/script>/gs;
const RETRY_STAMP = /(?<key>astro-retry.,)Date\.now\(\)\.toString\(\)/;
const IS_RUNTIME = /self\.Astro|astro-island|_\$HY/;

/**
 * Moves the islands' runtime, which Astro and Solid write into every page, to one cached file.
 * Each page is then 2 kB nearer to its first paint.
 */
export function withSharedRuntime(html: string, site: BuiltSite, base: string): string {
  const parts: string[] = [];
  const rest = html.replace(INLINE, (script, code: string) =>
    IS_RUNTIME.test(code) && parts.push(code) ? '' : script,
  );
  if (parts.length === 0) return html;
  // Solid's part assigns to this global without declaring it, which a module may not.
  const joined = ['self._$HY=0', ...parts].join(';');
  // Astro retries a failed script under a timestamp. Islands that share a file must share the retry,
  // or each gets its own copy of the stores.
  const code = minifySync('runtime.js', joined).code.replace(RETRY_STAMP, '$<key>1');
  const url = `${base}_astro/islands.${createHash('sha256').update(code).digest('hex').slice(0, 8)}.js`;
  site.set(url, code);
  return rest.replace('</head>', `<script type="module" src="${url}"></script></head>`);
}
