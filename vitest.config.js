import { globSync, readFileSync } from 'node:fs';
import solid from 'vite-plugin-solid';
import { configDefaults, defineConfig } from 'vitest/config';

const test = {
  environment: 'node',
  setupFiles: ['tests/setup.ts'],
  testTimeout: 120_000,
  // Node loads the card packer and the art checks itself: Vitest's imports slow their loops.
  server: { deps: { external: [/\/rules\/layout-2\//, /\/scripts\/art\//] } },
};

const ALL = 'tests/**/*.test.{ts,tsx}';

// A file that needs a page asks for one in its first line.
const WITH_PAGE = globSync(ALL, { cwd: import.meta.dirname })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => {
    const code = readFileSync(new URL(file, import.meta.url), 'utf8');
    return code.includes('@vitest-environment jsdom');
  });

export default defineConfig({
  test: {
    // The default spares a core, which on a machine with two leaves one worker.
    maxWorkers: '100%',
    forceRerunTriggers: [
      ...configDefaults.forceRerunTriggers,
      '**/{rules/layout-2,scripts/art}/**',
    ],
    projects: [
      // The `vm` pools would give a file classes that `instanceof` tells from Node's.
      {
        plugins: [solid()],
        test: {
          ...test,
          name: 'pages',
          include: WITH_PAGE,
          setupFiles: ['tests/fresh-page.ts', ...test.setupFiles],
          isolate: false,
        },
      },
      // Code that needs no page keeps no state, so these files share their modules.
      {
        plugins: [solid()],
        test: {
          ...test,
          name: 'rules',
          include: [ALL],
          exclude: ['tests/server/**', ...WITH_PAGE],
          isolate: false,
        },
      },
      // Apart, because Solid's plugin has every package load its half for browsers.
      {
        test: {
          ...test,
          name: 'server',
          include: ['tests/server/**/*.test.ts'],
          maxConcurrency: 20,
        },
      },
    ],
  },
});
