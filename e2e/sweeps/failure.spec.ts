import { globSync, readFileSync } from 'node:fs';
import { deckLink, PAIRS } from '../support/decks.ts';
import { layouts, look, match, progress } from '../support/game.ts';
import { expect, hydrated, open, test } from '../support/site.ts';

const HELP_HEADINGS = globSync('content/en/{recognizer,recognizer/*}.mdx').flatMap(
  (file) => readFileSync(file, 'utf8').match(/^## /gm) ?? [],
);
const SHARED_SCRIPT = '**/_astro/site.*.js*';

/** Opens an address while a file cannot be fetched, then mends that and takes the way on. */
async function failAndReload({ page, faults }, address, broken) {
  await page.route(broken, (route) => route.abort());
  await page.goto(address);
  await expect(page.getByRole('alert')).toContainText('Something went wrong');
  await page.unrouteAll();
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('link', { name: 'Reload' }).click(),
  ]);
  await hydrated(page);
  // These are the failures that the test caused.
  faults.splice(0, Infinity, ...faults.filter((fault) => !/Failed to fetch/.test(fault)));
}

for (const [what, broken] of [
  ['the game’s script', '**/_astro/game.*.js*'],
  ['the shared script', SHARED_SCRIPT],
  ['the drawings', '**/symbols.svg'],
]) {
  test(`${what} failing to load shows a message and a way on`, async ({ page, faults }) => {
    await failAndReload({ page, faults }, 'play/', broken);
    await look(page);
  });
}

test('Reload after a failure resumes the waiting run, without a question', async ({
  page,
  faults,
}) => {
  await page.goto('play/?cards=10');
  await match(page);
  const before = await layouts(page);
  await page.goto('help/');
  await failAndReload({ page, faults }, 'play/', SHARED_SCRIPT);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '1');
  expect(await layouts(page)).toEqual(before);
});

test('Reload after a failure keeps the deck that a link carries', async ({ page, faults }) => {
  await failAndReload({ page, faults }, deckLink(PAIRS), SHARED_SCRIPT);
  await expect(page.getByRole('heading', { name: 'Shared', exact: true })).toBeVisible();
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
    await expect(page.getByRole('heading', { level: 2 })).toHaveCount(HELP_HEADINGS.length);
    await expect(page.getByRole('img', { name: 'ladybird' }).locator('use')).toHaveCount(16);
    await expect(page.locator('#s-ladybird')).toBeAttached();
    for (const address of ['', 'play/', 'rankings/']) {
      await page.goto(address);
      await expect(page.locator('noscript p')).toBeVisible();
    }
  });
});
