import { globSync, readFileSync } from 'node:fs';
import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';

const test = { environment: 'node', setupFiles: ['tests/setup.ts'], testTimeout: 120_000 };

const ALL = 'tests/**/*.test.{ts,tsx}';

// A file that needs a page asks for one in its first line.
const WITH_PAGE = globSync(ALL, { cwd: import.meta.dirname })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => {
    const code = readFileSync(new URL(file, import.meta.url), 'utf8');
    return code.includes('@vitest-environment jsdom');
  });

const COMPONENTS = WITH_PAGE.filter((file) => file.endsWith('.tsx'));

export default defineConfig({
  test: {
    // The default spares a core, which on a machine with two leaves one worker.
    maxWorkers: '100%',
    projects: [
      // A process each, since Testing Library keeps to the first page that it sees. The quicker
      // `vm` pools give a file classes that `instanceof` tells from Node's.
      { plugins: [solid()], test: { ...test, name: 'components', include: COMPONENTS } },
      {
        plugins: [solid()],
        test: {
          ...test,
          name: 'stores',
          include: WITH_PAGE,
          exclude: COMPONENTS,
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
