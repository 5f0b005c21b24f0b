import type { AstroIntegration } from 'astro';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { withSmallBoot } from './boot.ts';
import { withPolicy } from './policy.ts';
import { withPreloads } from './preloads.ts';
import { readSite, type BuiltSite } from './site.ts';
import { withInlineStyles } from './styles.ts';

/** In order: the policy holds a digest of what the others leave in a page. */
const STEPS = { withInlineStyles, withPreloads, withSmallBoot, withPolicy };

/** The finished pages. A step that changes none of them has lost track of what Astro writes. */
export function finished(site: BuiltSite): BuiltSite {
  const pages = new Map([...site].filter(([path]) => path.endsWith('.html')));
  for (const [name, step] of Object.entries(STEPS)) {
    let hasMatched = false;
    for (const [path, html] of pages) {
      pages.set(path, step(html, site));
      hasMatched ||= pages.get(path) !== html;
    }
    if (!hasMatched) throw new Error(`${name} found nothing to do on any page`);
  }
  return pages;
}

/** Adds to each built page what can only be known once the whole site is built. */
export function finishPages(base: string): AstroIntegration {
  return {
    name: 'finish-pages',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        for (const [path, html] of finished(readSite(fileURLToPath(dir), base))) {
          await writeFile(new URL(path.slice(base.length), dir), html);
        }
      },
    },
  };
}
