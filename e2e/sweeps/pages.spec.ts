import { deckLink, PAIRS } from '../support/decks.ts';
import { manyResults, queryOf, resultsOf } from '../support/game.ts';
import { ENGLISH_PAGES } from '../support/pages.ts';
import { expect, expectAccessible, open, store, test } from '../support/site.ts';

const played = { results: resultsOf(...manyResults(12)) };
const query = queryOf(played.results.runs[0]);
const LINKS = [deckLink(PAIRS), `challenge/?${query}`, `results/?${query}`];
const PAGES = [...ENGLISH_PAGES, '404.html'];

const layoutShift = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((total, { value }) => total + value, 0);
  });

/** Loads each page once for a player with results: nothing may shift, and `check` must pass. */
async function sweep(page, check) {
  await store(page, played);
  // Late scripts, so that the prerendered page is painted first.
  await page.route('**/_astro/site.*.js', (route) => setTimeout(() => route.continue(), 200));
  for (const address of [...LINKS, ...PAGES]) {
    await test.step(`/${address}`, async () => {
      await open(page, address);
      expect.soft(await layoutShift(page), `/${address}`).toBeLessThan(0.01);
      if (PAGES.includes(address)) await check?.(address);
    });
  }
}

test('axe finds nothing on any page in the light theme', async ({ page }) => {
  for (const address of PAGES) {
    await open(page, address);
    await test.step(`/${address}`, () => expectAccessible(page));
  }
});

test('no page shifts as it loads, and axe finds nothing in the dark theme @desktop', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await sweep(page, () => expectAccessible(page));
});

test('no page shifts as it loads on a phone', ({ page }) => sweep(page));
