import { gameAt } from '../../tests/apps/dash/moves.ts';
import { holdClocks, pass, resume, tap } from '../support/dash.ts';
import { match, result, resultsOf } from '../support/game.ts';
import { button, expect, open, store, test } from '../support/site.ts';
import { translatePage } from '../support/translate.ts';

test('a share sheet that is closed leaves a way to copy the link', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException('Closed', 'AbortError'));
  });
  await store(page, { results: resultsOf(result(9000)) });
  await open(page, 'results/');
  await button(page, 'Challenge a friend').click();
  await button(page, 'Copy the link').click();
  await expect(page.locator('[data-notice]')).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    await page.locator('[data-share-link]').getAttribute('data-share-link'),
  );
});

test('an app installed on iOS hands its backup to the share sheet', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.standalone = true;
    navigator.share = async ({ files }) => void (window.shared = await files[0].text());
  });
  await open(page, 'settings/');
  await expect(page.getByText('The app is installed.')).toBeVisible();
  await button(page, 'Export a backup').click();
  await expect.poll(() => page.evaluate(() => window.shared)).toContain('recognizer-backup');
});

test('a translated page keeps counting, in Match & Dash', async ({ page, context }) => {
  await holdClocks(context);
  await resume(page, gameAt('classic', 1));
  await translatePage(page);
  await tap(page, 0);
  await pass(page, 3000);
  await expect(page.locator('[data-stat="time"]')).toContainText('27');
  await expect(page.locator('[data-stat="clicks"]')).toHaveText('1');
  await expect(page.locator('dt font').first()).toBeAttached();
});

test('a translated page keeps counting, in a run', async ({ page }) => {
  await open(page, 'play/?cards=10');
  await translatePage(page);
  await match(page, 2);
  await expect(page.getByText('2/9 · 7 left')).toBeVisible();
  await expect(page.locator('.reminder font').first()).toBeAttached();
});

test('with the dark theme, help prints dark on white', async ({ page }) => {
  await store(page, { settings: { version: 1, theme: 'dark' } });
  await page.emulateMedia({ media: 'print' });
  for (const address of ['help/', 'dash/help/', 'pad/help/']) {
    await page.goto(address);
    await expect(page.locator('.help section').first()).toHaveCSS(
      'background-color',
      'rgb(255, 255, 255)',
    );
    const inks = await page
      .locator('h1, h2, .help p, figcaption')
      .evaluateAll((all) => all.flatMap((text) => getComputedStyle(text).color.match(/\d+/g)));
    expect(Math.max(...inks), address).toBeLessThan(120);
  }
});
