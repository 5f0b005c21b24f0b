import { readFile } from 'node:fs/promises';
import { finish, look, manyResults, resultsOf, symbol } from './support/game.ts';
import { BUILT, ENGLISH_PAGES } from './support/pages.ts';
import { button, expect, open, overflow, store, test } from './support/site.ts';

test('every page is prerendered in each language, and ships only its own', async () => {
  const words = { en: 'Something went wrong', de: 'schiefgegangen', hr: 'pošlo po zlu' };
  for (const address of ENGLISH_PAGES) {
    for (const [locale, folder] of [
      ['en', ''],
      ['de', 'de/'],
      ['hr', 'hr/'],
    ]) {
      const html = await readFile(`${BUILT}/${folder}${address}index.html`, 'utf8');
      expect(html).toContain(`<html lang="${locale}"`);
      expect(html).toMatch(new RegExp(`hreflang="hr" href="[^"]+/hr/${address}"`));
      for (const [other, word] of Object.entries(words)) {
        if (other !== locale) expect(html).not.toContain(word);
      }
    }
  }
});

test('no script holds any language', async ({ page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  for (const address of ENGLISH_PAGES) {
    await open(page, address);
    await Promise.all(scripts);
  }
  expect(scripts.length).toBeGreaterThan(10);
  expect(
    (await Promise.all(scripts)).join().match(/Menü|Izbornik|Marienkäfer|bubamara/g),
  ).toBeNull();
});

for (const folder of ['de/', 'hr/']) {
  test(`no page under /${folder} is wider than 320 px`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await store(page, { results: resultsOf(...manyResults(12)) });
    for (const address of ENGLISH_PAGES) {
      await open(page, folder + address);
      expect((await overflow(page)).x, address).toBe(0);
    }
  });
}

test('a chosen language is played in and remembered, also by the installed app', async ({
  page,
}) => {
  await open(page, '');
  await page.getByRole('link', { name: 'Hrvatski' }).click();
  await button(page, 'Kreni').click();
  await look(page);
  await page.goto('hr/play/?cards=10&seed=46');
  await expect(symbol(page, 'current', 'ladybird')).toHaveAccessibleName('bubamara');
  await finish(page);
  await expect(page).toHaveURL(/\/hr\/results\//);
  await expect(page.locator('[data-elapsed-ms]')).toHaveText(/^\d:\d\d,\d\d$/);
  await expect(page.getByText('Igrač · 10 karata')).toBeVisible();

  for (const address of ['', 'de/?app']) {
    await page.goto(address, { waitUntil: 'commit' });
    await expect(button(page, 'Kreni')).toBeEnabled();
  }
  await page.getByRole('link', { name: 'English' }).click();
  await expect(button(page, 'Start')).toBeEnabled();
  await open(page, '');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});
