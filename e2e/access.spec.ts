import { readdirSync } from 'node:fs';
import { look, manyResults, match, pickWrong, queryOf, resultsOf } from './support/game.ts';
import { ENGLISH_PAGES } from './support/pages.ts';
import {
  button,
  expect,
  expectAccessible,
  hydrated,
  open,
  overflow,
  store,
  test,
} from './support/site.ts';

const played = { results: resultsOf(...manyResults(12)) };
const HELP_SECTIONS = readdirSync('content/en/recognizer');
const PAGES = [...ENGLISH_PAGES, '404.html'];

test.describe.configure({ timeout: 240_000 });

for (const [colorScheme, where, data] of [
  ['light', '', {}],
  ['dark', '@desktop', played],
]) {
  test(`axe finds nothing on any page in the ${colorScheme} theme ${where}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await store(page, data);
    for (const address of PAGES) {
      await open(page, address);
      await test.step(`/${address}`, () => expectAccessible(page));
    }
  });
}

test('axe finds nothing in a run, its dialog, its result or its challenge', async ({ page }) => {
  await store(page, played);
  await page.goto('play/?cards=10');
  await pickWrong(page);
  await expectAccessible(page);
  await button(page, 'Restart').click();
  await expectAccessible(page);
  await open(page, 'results/');
  await expectAccessible(page);
  const link = await page.locator('[data-share-link]').getAttribute('data-share-link');
  await open(page, link);
  await expectAccessible(page);
  const reply = queryOf({ ...played.results.runs.at(-1), name: 'Ben', startedAt: 1 });
  await open(page, `challenge/results/?${reply}&c=${new URL(link).searchParams.get('c')}`);
  await expect(page.getByRole('heading', { name: 'Dead heat!' })).toBeVisible();
  await expectAccessible(page);
});

test('at 200% text size no page is wider than a phone', async ({ page, context }) => {
  await store(page, played);
  await (
    await context.newCDPSession(page)
  ).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  for (const address of PAGES) {
    await open(page, address);
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    expect((await overflow(page)).x, address).toBe(0);
  }
});

test('nothing shifts as a page loads @both', async ({ page }) => {
  await store(page, played);
  // Late scripts, so that the prerendered page is painted first.
  await page.route('**/_astro/site.*.js', (route) => setTimeout(() => route.continue(), 200));
  for (const address of PAGES) {
    await open(page, address);
    const shifted = await page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((total, { value }) => total + value, 0);
    });
    expect.soft(shifted, `/${address}`).toBeLessThan(0.01);
  }
});

test('a chosen theme is applied before any script file loads, and cards stay white', async ({
  page,
}) => {
  await open(page, 'settings/');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByRole('switch', { name: 'Reduced motion' }).check();
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('help/');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(15, 52, 56)');
  await expect(page.locator('html')).toHaveAttribute('data-motion', 'reduced');
  await page.unrouteAll();
  await page.goto('play/');
  await look(page);
  for (const forcedColors of ['none', 'active']) {
    await page.emulateMedia({ forcedColors, colorScheme: 'dark' });
    await expect(page.locator('.card').first()).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  }
});

test('a script or the drawings failing to load shows a message and a way on', async ({
  page,
  faults,
}) => {
  for (const broken of ['**/_astro/game.*.js*', '**/_astro/site.*.js*', '**/symbols.svg']) {
    await page.route(broken, (route) => route.abort());
    await page.goto('play/');
    await expect(page.getByRole('alert')).toContainText('Something went wrong');
    await page.unrouteAll();
    await page.getByRole('link', { name: 'Reload' }).click();
    await look(page);
    await hydrated(page);
  }
  // These are the failures that the test caused.
  faults.splice(0, Infinity, ...faults.filter((fault) => !/Failed to fetch/.test(fault)));
});

test('an island that fails only once is fetched again, and the run plays', async ({ page }) => {
  // Astro asks again under a query string, which this pattern lets through.
  await page.route(/\/_astro\/[A-Z]\w+\.[\w-]+\.js$/, (route) => route.abort());
  await page.goto('play/?cards=10');
  await match(page, 2);
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '2');
});

test('only a browser that is too old is told so', async ({ page }) => {
  const message = page.getByText('This browser is too old');
  await open(page, 'rankings/');
  await expect(message).toBeHidden();
  // To a browser without container queries, their name is an unknown word.
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll('container-type', 'unknown');
    await route.fulfill({ response, body });
  });
  await page.reload();
  await expect(message).toBeInViewport({ ratio: 1 });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the help reads whole, and the game says what it needs', async ({ page }) => {
    await page.goto('help/');
    await expect(page.getByRole('heading', { level: 2 })).toHaveCount(3 + HELP_SECTIONS.length);
    await expect(page.getByRole('img', { name: 'ladybird' }).locator('use')).toHaveCount(16);
    await expect(page.locator('#s-ladybird')).toBeAttached();
    for (const address of ['', 'play/', 'rankings/']) {
      await page.goto(address);
      await expect(page.locator('noscript p')).toBeVisible();
    }
  });
});
