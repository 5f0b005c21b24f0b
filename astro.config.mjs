import mdx from '@astrojs/mdx';
import solid from '@astrojs/solid-js';
import pwa from '@vite-pwa/astro';
import { defineConfig } from 'astro/config';
import { twoBundles } from './scripts/build/chunks.ts';
import { finishPages } from './scripts/build/finish.ts';
import { TARGET } from './scripts/build/floor.ts';
import { inclusiveRanges } from './scripts/build/media.ts';
import { devRooms } from './scripts/build/rooms.ts';

const base = `/${process.env.BASE_PATH ?? ''}/`.replace(/\/+/g, '/');

export default defineConfig({
  // Link previews and `hreflang` need full addresses. Nothing is ever fetched from it.
  site: process.env.SITE_ORIGIN || 'http://localhost:4321',
  base,
  // It must lie inside the project, or no worker is written.
  outDir: process.env.OUT_DIR || 'dist',
  trailingSlash: 'always',
  build: { format: 'directory', inlineStylesheets: 'never' },
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
  vite: {
    plugins: [devRooms(base)],
    css: { postcss: { plugins: [inclusiveRanges] } },
    // This reaches the styles and the scripts in a page's head, which are built with the pages.
    build: { target: TARGET },
    environments: { client: { build: { target: TARGET } } },
  },
  integrations: [
    solid(),
    mdx(),
    twoBundles(),
    // Before the worker, which records a digest of each finished page.
    finishPages(base),
    pwa({
      strategies: 'injectManifest',
      srcDir: 'src/platform/offline',
      filename: 'worker.ts',
      registerType: 'prompt',
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: 'iife',
        minify: true,
        target: TARGET,
        // The worker picks its languages' files from these. The large icons are fetched once, on installing.
        globPatterns: [
          '**/*.{html,js,css,svg,woff2,webmanifest}',
          'icons/icon-192.png',
          'dictionary/*.json',
        ],
        // The default transform renames pages to addresses that GitHub Pages does not serve.
        manifestTransforms: [(manifest) => ({ manifest })],
      },
    }),
  ],
});
