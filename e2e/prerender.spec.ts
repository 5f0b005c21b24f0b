import { look, timerMs } from './support/game.ts';
import { expect, open, stored, test } from './support/site.ts';

test('a play page loaded ahead shows, stores and times nothing until it is shown', async ({
  page,
}) => {
  // A browser under test does not prerender, so the page is told that it is.
  await page.addInitScript(() => Object.defineProperty(document, 'prerendering', { value: true }));
  await open(page, 'play/?cards=20');
  await page.waitForTimeout(1500);
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await expect(page.locator('.board')).toHaveCSS('opacity', '0');
  expect(await stored(page, 'open-runs')).toBeNull();

  const shownAt = Date.now();
  await page.evaluate(() => document.dispatchEvent(new Event('prerenderingchange')));
  await look(page);
  await expect(page.locator('.board')).toHaveCSS('opacity', '1');
  expect(await timerMs(page)).toBeLessThanOrEqual(Date.now() - shownAt);
  await expect
    .poll(() => stored(page, 'open-runs'))
    .toMatchObject({ runs: [{ cards: 20, mode: 'ranked' }] });
});

test('a play page loaded ahead installs the offline worker only once it is shown', async ({
  page,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    Object.defineProperty(document, 'prerendering', { value: true });
    window.registered = 0;
    navigator.serviceWorker.register = async () => window.registered++;
  });
  const registeredLater = async () => {
    await page.clock.runFor(2000);
    return page.evaluate(() => window.registered);
  };
  await open(page, 'play/?cards=20');
  expect(await registeredLater()).toBe(0);
  await page.evaluate(() => document.dispatchEvent(new Event('prerenderingchange')));
  expect(await registeredLater()).toBe(1);
});
