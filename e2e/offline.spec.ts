import { cp, readFile, rm } from 'node:fs/promises';
import { serve } from '../src/server/serve.ts';
import { buildCopy } from './support/build.ts';
import { finish, look, match, rankedTimes } from './support/game.ts';
import { ALL_PAGES, BUILT, ENGLISH_PAGES } from './support/pages.ts';
import { button, expect, hydrated, open, stored, test } from './support/site.ts';

test.use({ serviceWorkers: 'allow' });
test.describe.configure({ timeout: 300_000 });

const cached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

async function titleIn(folder, address) {
  return /<title>(.*?)<\/title>/
    .exec(await readFile(`${folder}/${address}index.html`, 'utf8'))[1]
    .replace('&amp;', '&');
}

for (const base of ['/', '/some/sub-path/']) {
  test(`built for ${base}, the whole site works offline after one visit to the help`, async ({
    page,
    context,
  }) => {
    const folder = base === '/' ? BUILT : await buildCopy('sub-path', { base });
    const server = await serve({ folder, base });
    const strays = [];
    context.on(
      'request',
      (request) => request.url().startsWith(server.url) || strays.push(request.url()),
    );
    const expectLost = async () => {
      expect((await page.goto(`${server.url}no/such/page`)).status()).toBe(404);
      await expect(page.getByRole('heading')).toHaveText('No match');
    };

    await page.goto(`${server.url}help`);
    await cached(page);
    await expectLost();
    await server.close();
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

    for (const [index, address] of ALL_PAGES.entries()) {
      const forms = [address, address.replace(/\/$/, ''), `${address}?from=a-friend`];
      for (const form of ENGLISH_PAGES.includes(address) ? forms : [forms[index % 3]]) {
        await open(page, server.url + form);
        await expect(page).toHaveTitle(await titleIn(folder, address));
      }
      const links = await page
        .locator('a[href]')
        .evaluateAll((all) => all.map((link) => link.href));
      strays.push(...links.filter((link) => !link.startsWith(server.url)));
      await expect(page.locator('html[data-failed]')).toHaveCount(0);
    }
    await expectLost();

    await page.evaluate(() => localStorage.clear());
    await open(page, server.url);
    await button(page, 'Start').click();
    const elapsedMs = await finish(page);
    await open(page, `${server.url}rankings/`);
    expect(await rankedTimes(page)).toEqual([elapsedMs]);
    for (const mode of ['daily', 'duel', 'practice']) {
      await open(page, `${server.url}${mode}/`);
      await button(page, 'Start').click();
      await match(page);
    }

    const manifest = await readFile(`${folder}/de/manifest.webmanifest`, 'utf8');
    strays.push(...manifest.match(/"\/[^"]*"/g).filter((path) => !path.startsWith(`"${base}`)));
    expect(strays).toEqual([]);
  });
}

test('Chromium finds the site installable, with every picture of its manifest', async ({
  playwright,
  launchOptions,
  baseURL,
}, info) => {
  // A private window can install nothing.
  const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), {
    ...launchOptions,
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
  const next = await buildCopy('next-release', {
    edits: [
      ['src/apps/recognizer/messages/game/en.ts', 'Two cards share one symbol.', 'A new release.'],
      // This renames every script, as a real release would.
      ['src/platform/sound.ts', 'VOLUME = ', 'VOLUME = 0.5 * '],
    ],
  });
  const folder = info.outputPath('site');
  await cp(BUILT, folder, { recursive: true });
  const server = await serve({ folder });
  await open(page, server.url);
  await cached(page);
  await button(page, 'Start').click();
  await match(page, 3);
  await page.evaluate(() => (window.isSamePage = true));

  await rm(folder, { recursive: true });
  await cp(next, folder, { recursive: true });
  // A quiet tab takes the release while the run is still going in the first.
  const quiet = await context.newPage();
  const changed = page.evaluate(
    () =>
      new Promise((done) =>
        navigator.serviceWorker.addEventListener('controllerchange', () => done(true)),
      ),
  );
  await open(quiet, `${server.url}rankings/`);
  await changed;

  await page.bringToFront();
  await look(page);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  const elapsedMs = await finish(page);
  expect((await stored(page, 'results')).runs).toMatchObject([{ elapsedMs }]);
  await page.getByRole('link', { name: 'Menu' }).click();
  await expect(page.getByText('A new release.')).toBeVisible();
  await hydrated(page);
  await server.close();
});
