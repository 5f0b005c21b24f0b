import mdx from '@astrojs/mdx';
import solid from '@astrojs/solid-js';
import pwa from '@vite-pwa/astro';
import { defineConfig } from 'astro/config';
import { twoBundles } from './scripts/build/chunks.ts';
import { finishPages } from './scripts/build/finish.ts';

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
  vite: { plugins: [twoBundles()] },
  integrations: [
    solid(),
    mdx(),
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
        // The large icons are fetched once, on installing.
        globPatterns: ['**/*.{html,js,css,svg,woff2,webmanifest}', 'icons/icon-192.png'],
        // The default transform renames pages to addresses that GitHub Pages does not serve.
        manifestTransforms: [(manifest) => ({ manifest })],
      },
    }),
  ],
});
