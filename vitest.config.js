import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';

const test = {
  // A file that needs a page asks for one with `// @vitest-environment jsdom`.
  environment: 'node',
  setupFiles: ['tests/setup.ts'],
  testTimeout: 120_000,
};

export default defineConfig({
  test: {
    // The default spares a core, which on a machine with two leaves one worker.
    maxWorkers: '100%',
    projects: [
      {
        plugins: [solid()],
        test: {
          ...test,
          name: 'site',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: ['tests/server/**'],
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
