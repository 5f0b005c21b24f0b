import type { AstroIntegration } from 'astro';
import { glob, readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { minifySync } from 'vite';
import { withoutSignposts } from './chunks.ts';
import { withPolicy } from './policy.ts';
import { withPreloads, type BuiltSite } from './preloads.ts';
import { withSharedRuntime } from './runtime.ts';
import { withInlineStyles } from './styles.ts';

function withSmallBoot(html: string): string {
  return html.replace(
    /<script data-boot>(.*?)<\/script>/gs,
    (_, code: string) => `<script>${minifySync('boot.js', code).code}</script>`,
  );
}

/** Adds to each built page what can only be known once the whole site is built. */
export function finishPages(base: string): AstroIntegration {
  return {
    name: 'finish-pages',
    hooks: {
      'astro:build:done': async ({ dir }) => {
        const site: BuiltSite = new Map();
        for await (const file of glob('**/*.{html,js,css}', { cwd: fileURLToPath(dir) })) {
          const path = file.replaceAll('\\', '/');
          site.set(base + path, await readFile(new URL(path, dir), 'utf8'));
        }
        for (const [path, html] of site) {
          if (path.endsWith('.html'))
            site.set(path, withSharedRuntime(withoutSignposts(html, site), site, base));
        }
        for (const [path, text] of site) {
          const isPage = path.endsWith('.html');
          const finished = isPage
            ? withPolicy(withSmallBoot(withPreloads(withInlineStyles(text, site), site)))
            : text;
          await writeFile(new URL(path.slice(base.length), dir), finished);
        }
      },
    },
  };
}
