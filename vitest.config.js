import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [solid()],
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    // A file that needs a page asks for one with `// @vitest-environment jsdom`.
    environment: 'node',
    setupFiles: ['tests/setup.ts'],
    testTimeout: 120_000,
    // The tests of live rooms mostly wait, side by side.
    maxConcurrency: 20,
  },
});
