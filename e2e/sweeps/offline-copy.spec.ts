import { readFile, rename } from 'node:fs/promises';
import { ensureChromium } from '../../scripts/chromium.ts';
import { isNeededFor } from '#platform/offline/parts.ts';
import { serve } from '#server/serve.ts';
import { copyOf, deployNextRelease, NEXT_RELEASE } from '../support/build.ts';
import { finish, look, match } from '../support/game.ts';
import { cached } from '../support/offline.ts';
import { BUILT } from '../support/pages.ts';
import { button, expect, hydrated, open, store, stored, test } from '../support/site.ts';

test.use({ serviceWorkers: 'allow' });
test.describe.configure({ timeout: 180_000 });

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(all.map((cache) => cache.keys())))
      .flat()
      .filter(({ url }) => !url.endsWith('/')).length;
  });

const wipeCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

const expectCopy = (page, text) =>
  expect(page.locator('[data-offline]')).toHaveText(text, { timeout: 60_000 });

test('the briefest visit leaves a copy in its language, and a wiped copy fills again', async ({
  context,
}) => {
  const server = await serve({ folder: BUILT });
  const worker = await readFile(`${BUILT}/worker.js`, 'utf8');
  const files = new Set(worker.match(/(?<="url":")[^"]+/g));
  const whole = [...files].filter((file) => isNeededFor(['de'], file)).length;
  // A picture runs no script, so it can watch the caches without filling them.
  const neighbour = await context.newPage();
  await neighbour.goto(`${server.url}icons/icon-192.png`);
  const expectWhole = () =>
    expect.poll(() => cachedFiles(neighbour), { timeout: 60_000 }).toBe(whole);

  const page = await context.newPage();
  // No timer runs, so the copy cannot be waiting for one.
  await page.addInitScript(() => (window.setTimeout = () => 0));
  await page.goto(`${server.url}de/`, { waitUntil: 'commit' });
  await context.waitForEvent('serviceworker');
  await page.close();
  await expectWhole();

  await wipeCaches(neighbour);
  const again = await context.newPage();
  await again.goto(`${server.url}de/help/`);
  await expectWhole();
  await server.close();
  await open(again, `${server.url}de/settings/`);
  await expect(again.locator('[data-offline="ready"]')).toBeVisible();
});

test('Settings says when the copy is not complete, and when it is', async ({ page }, info) => {
  const folder = await copyOf(BUILT, info.outputPath('site'), ['settings/', 'help/']);
  const server = await serve({ folder });
  const [file, away] = [`${folder}/help/index.html`, `${folder}/away`];
  // First while it installs, then while it mends.
  for (let round = 0; round < 2; round++) {
    await rename(file, away);
    await open(page, `${server.url}settings/`);
    await expectCopy(page, 'The offline copy is not complete.');
    await rename(away, file);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expectCopy(page, 'Ready to play offline.');
    await wipeCaches(page);
  }
  await server.close();
});

test('Settings promises no copy without a worker, and knows the iOS app', async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    navigator.standalone = true;
  });
  await open(page, 'settings/');
  await expectCopy(page, 'No offline copy can be kept here.');
  await expect(page.getByText('The app is installed.')).toBeVisible();
});

test('a wiped copy is filled from a new release, never from two', async ({ page }, info) => {
  const folder = await copyOf(BUILT, info.outputPath('site'), ['settings/', 'rankings/']);
  const server = await serve({ folder });
  await open(page, `${server.url}settings/`);
  await expectCopy(page, 'Ready to play offline.');
  const whole = await cachedFiles(page);
  await wipeCaches(page);
  await deployNextRelease(folder);
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await open(page, `${server.url}settings/`);
  await expectCopy(page, 'Ready to play offline.');
  await server.close();
  await open(page, `${server.url}rankings/`);
  await expect(page.locator(NEXT_RELEASE)).toBeAttached();
  expect(await cachedFiles(page)).toBe(whole);
});

const PAGES_IN_THREE = ['', 'de/', 'hr/'].flatMap((at) => [`${at}settings/`, `${at}help/`]);

async function cutOff(page, server) {
  await server.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('a language is fetched when chosen, and offline nothing leads to one that was not', async ({
  page,
}, info) => {
  const server = await serve({
    folder: await copyOf(BUILT, info.outputPath('site'), PAGES_IN_THREE),
  });
  await open(page, `${server.url}de/settings/`);
  await cached(page);
  await page.getByRole('link', { name: 'English' }).click();
  await expectCopy(page, 'Ready to play offline.');
  await cutOff(page, server);

  await page.getByRole('link', { name: 'Hrvatski' }).click();
  await expect(page.getByText('needs a connection once')).toBeInViewport();
  expect((await stored(page, 'settings')).locale).toBe('en');
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await page.waitForURL(/de\/settings/);
  await page.goto(`${server.url}hr/help?from=a-friend`, { waitUntil: 'commit' });
  await page.waitForURL(`${server.url}de/help/?from=a-friend`);

  // As after the import of a Croatian backup.
  await store(page, { settings: { version: 1, locale: 'hr' } }, server.url);
  await page.goto(`${server.url}settings/`, { waitUntil: 'commit' });
  await expect(page.getByText('needs a connection once')).toBeVisible();
  await expect(page).toHaveURL(`${server.url}settings/`);
});

test('a new release keeps the languages that an earlier one cached', async ({ page }, info) => {
  const server = await serve({
    folder: await copyOf(BUILT, info.outputPath('site'), PAGES_IN_THREE),
  });
  await page.goto(`${server.url}favicon.svg`);
  // The cache's name and key are as releases have written them.
  await page.evaluate(async (site) => {
    const cache = await caches.open(`workbox-precache-v2-${site}`);
    await cache.put(`${site}hr/index.html?__WB_REVISION__=earlier`, new Response('Earlier'));
  }, server.url);
  await open(page, `${server.url}settings/`);
  await expectCopy(page, 'Ready to play offline.');
  await cutOff(page, server);
  await page.goto(`${server.url}hr/help/`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'hr');
  expect(
    await page.evaluate(() => caches.match('/hr/index.html', { ignoreSearch: true })),
  ).toBeUndefined();
});

test('Chromium finds the site installable, with every picture of its manifest', async ({
  playwright,
  launchOptions,
  baseURL,
}, info) => {
  // A private window can install nothing.
  const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), {
    ...launchOptions,
    // The headless shell can install nothing, and so finds no fault.
    executablePath: ensureChromium(),
    channel: 'chromium',
    baseURL,
  });
  const page = await context.newPage();
  await open(page, 'settings/');
  await cached(page);
  const session = await context.newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { data, errors } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, screenshots, shortcuts } = JSON.parse(data);
  const preview = new URL(await page.locator('[property="og:image"]').getAttribute('content'))
    .pathname;
  for (const path of [
    preview,
    ...[...icons, ...screenshots, ...shortcuts].map((each) => each.src ?? each.url),
  ]) {
    expect((await context.request.get(path)).status(), path).toBe(200);
  }
  await context.close();
});

test('a release deployed during a run breaks nothing, and is in use afterwards', async ({
  page,
  context,
}, info) => {
  const folder = await copyOf(BUILT, info.outputPath('site'), ['', 'results/', 'rankings/']);
  const server = await serve({ folder });
  await open(page, server.url);
  await cached(page);
  await button(page, 'Start').click();
  await match(page, 3);
  await page.evaluate(() => (window.isSamePage = true));

  await deployNextRelease(folder);
  // The run's own page finds the release, and leaves it waiting.
  const waiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(waiting, { timeout: 60_000 }).toBe('installed');
  await match(page);
  expect(await waiting()).toBe('installed');

  // A quiet tab takes the release while the run is still going in the first.
  const quiet = await context.newPage();
  const changed = page.evaluate(
    () =>
      new Promise((done) =>
        navigator.serviceWorker.addEventListener('controllerchange', () => done(true)),
      ),
  );
  // Requests that reach the old worker as it is being stopped start it again.
  const requests = await page.evaluate(() => setInterval(() => fetch('/favicon.svg'), 4));
  await open(quiet, `${server.url}rankings/`);
  await quiet.evaluate(async () => {
    for (let count = 0; count < 20; count++) await fetch('/favicon.svg');
  });
  await page.evaluate((timer) => clearInterval(timer), requests);
  await changed;

  await page.bringToFront();
  await look(page);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  const elapsedMs = await finish(page);
  expect((await stored(page, 'results')).runs).toMatchObject([{ elapsedMs }]);
  await page.getByRole('link', { name: 'Menu' }).click();
  await expect(page.locator(NEXT_RELEASE)).toBeAttached();
  await hydrated(page);
  await server.close();
});
