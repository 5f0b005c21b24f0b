import { deckLink, PAIRS } from './support/decks.ts';
import { look, manyResults, pickWrong, queryOf, resultsOf } from './support/game.ts';
import { ENGLISH_PAGES } from './support/pages.ts';
import { button, expect, expectAccessible, open, overflow, store, test } from './support/site.ts';

const played = { results: resultsOf(...manyResults(12)) };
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
  const query = queryOf(played.results.runs[0]);
  const links = [deckLink(PAIRS), `challenge/?${query}`, `results/?${query}`];
  for (const address of [...links, ...PAGES]) {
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
