import { defineConfig } from '@playwright/test';
import { join } from 'node:path';
import { CHROMIUM_FLAGS, lightChromium } from './scripts/chromium.ts';

const reports = process.env.REPORT_DIR ?? 'reports';

export default defineConfig({
  testDir: 'e2e',
  outputDir: join(reports, 'e2e'),
  reporter: [['dot'], ['json', { outputFile: join(reports, 'e2e.json') }]],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: { executablePath: lightChromium(), args: CHROMIUM_FLAGS },
    // The worker caches the whole site for each test; only the offline journeys allow it.
    serviceWorkers: 'block',
    locale: 'en-GB',
    screenshot: 'only-on-failure',
  },
  // A test runs on the phone unless its title ends in @desktop; @both runs it twice.
  projects: [
    {
      name: 'phone',
      grepInvert: /@desktop/,
      use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    },
    { name: 'desktop', grep: /@desktop|@both/, use: { viewport: { width: 1440, height: 900 } } },
  ],
});
