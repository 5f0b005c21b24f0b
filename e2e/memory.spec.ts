import { CHROMIUM_FLAGS, ensureChromium } from '../scripts/chromium.ts';
import { layouts, match, playRun, progress } from './support/game.ts';
import { expect, open, test } from './support/site.ts';

// Playwright turns the back-forward cache off unless told otherwise.
test.use({
  launchOptions: {
    executablePath: ensureChromium(),
    args: CHROMIUM_FLAGS,
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  },
});

const goBack = (page) => page.evaluate(() => history.back());

test('a page that Back restores from memory shows current data', async ({ page, context }) => {
  await open(page, 'rankings/');
  await page.evaluate(() => (window.isSamePage = true));
  await page.goto('help/');
  const elapsedMs = await playRun(await context.newPage());
  await goBack(page);
  const session = await context.newCDPSession(page);
  const expression = `window.isSamePage && document.querySelector('tr[data-elapsed-ms]')?.dataset.elapsedMs`;
  await expect
    .poll(async () => (await session.send('Runtime.evaluate', { expression })).result.value)
    .toBe(`${elapsedMs}`);
});

test('a run that Back restores from memory goes on', async ({ page }) => {
  await page.goto('play/?cards=10');
  await match(page, 2);
  const cards = await layouts(page);
  await page.goto('help/');
  await goBack(page);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '2');
  expect(await layouts(page)).toEqual(cards);
  await match(page);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '3');
});
