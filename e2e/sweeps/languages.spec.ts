import { glob, readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { directionOf, LOCALES } from '#i18n/locales.ts';
import { finish, look, result, resultsOf, symbol } from '../support/game.ts';
import { BUILT, ENGLISH_PAGES, folderOf } from '../support/pages.ts';
import { button, expect, goInHistory, open, store, stored, test } from '../support/site.ts';

const messagesIn = async (locale) => (await import(`#messages/${locale}/index.ts`)).default;

/** The texts that a built page carries for its islands. */
const textsIn = (html) => JSON.parse(/id="texts">(.*?)<\/script>/.exec(html)?.[1] ?? '{}');

test('every page is prerendered in each language, and ships only its own', async () => {
  const catalogues = await Promise.all(LOCALES.map(messagesIn));
  // A deck may name the 57 symbols in any language, so those names are its data.
  const symbolsIn = Object.fromEntries(LOCALES.map((one, at) => [one, catalogues[at].symbols]));
  const faults = [];
  for (const address of ENGLISH_PAGES) {
    for (const [index, locale] of LOCALES.entries()) {
      const html = await readFile(`${BUILT}/${folderOf(locale)}${address}index.html`, 'utf8');
      const own = { ...catalogues[index], symbolsIn };
      const checks = {
        lang: html.includes(`<html lang="${locale}" dir="${directionOf(locale)}"`),
        texts: Object.entries(textsIn(html)).every(([name, section]) =>
          isDeepStrictEqual(section, own[name]),
        ),
        prose: catalogues.every(
          ({ site }, at) => html.includes(site.previewAlt) === (at === index),
        ),
        hreflang: LOCALES.every((other) =>
          new RegExp(`hreflang="${other}" href="[^"]+/${folderOf(other)}${address}"`).test(html),
        ),
      };
      for (const [name, holds] of Object.entries(checks)) {
        if (!holds) faults.push(`${name} of ${address} in ${locale}`);
      }
    }
  }
  expect(faults).toEqual([]);
});

test('a page carries only the sections that its islands use', async () => {
  const sectionsAt = async (address) =>
    Object.keys(textsIn(await readFile(`${BUILT}/${address}index.html`, 'utf8'))).sort();
  expect(await sectionsAt('pad/history/')).toEqual(['common', 'pad', 'season', 'share', 'storage']);
  expect(await sectionsAt('help/')).toEqual([]);
});

const leavesOf = (value) =>
  typeof value === 'string' ? [value] : Object.values(value).flatMap(leavesOf);

/** A catalogue's runs of three words or more. Shorter ones, like "cards", are also names in code. */
const phrasesIn = (messages) =>
  leavesOf(messages).flatMap((text) => text.match(/\p{L}+(?: \p{L}+){2,}/gu) ?? []);

test('no script holds a phrase of any language', async () => {
  let scripts = '';
  for await (const file of glob(`${BUILT}/**/*.js`)) scripts += await readFile(file, 'utf8');
  expect(scripts).toContain('astro');
  for (const locale of LOCALES) {
    const phrases = phrasesIn(await messagesIn(locale));
    expect(phrases.length).toBeGreaterThan(100);
    expect
      .soft(
        phrases.filter((phrase) => scripts.includes(phrase)),
        locale,
      )
      .toEqual([]);
  }
});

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

test('the menu offers the browser’s language once, in that language', async ({ cleanPage }) => {
  const page = await cleanPage({ locale: 'hr-BA' });
  await open(page, 'de/');
  await page.getByRole('link', { name: 'Igraj na hrvatskom' }).click();
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await page.waitForURL(/\/de\/$/);
  await expect(page.locator('.language-offer:visible')).toHaveCount(0);
});

const expectLanguage = (page, lang) => expect(page.locator('html')).toHaveAttribute('lang', lang);

test('a chosen language holds through Back, and on arriving from a neighbouring site', async ({
  page,
}) => {
  await open(page, '');
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await page.waitForURL(/de\/settings/);
  await goInHistory(page, -2);
  await page.waitForURL(/\/de\/$/);
  await page.goto('help/', { referer: `${page.url()}../neighbour/`, waitUntil: 'commit' });
  await page.waitForURL(/de\/help/);
});

test('a language that is tapped before the scripts arrive is stored', async ({ page }) => {
  await page.route('**/_astro/*.js', () => undefined);
  await page.goto('', { waitUntil: 'commit' });
  await page.getByRole('link', { name: 'Hrvatski' }).click({ noWaitAfter: true });
  await expectLanguage(page, 'hr');
  expect((await stored(page, 'settings')).locale).toBe('hr');
});

test('an import brings its language, and reports in it', async ({ page }) => {
  const data = { results: resultsOf(result(9000)), settings: { version: 1, locale: 'de' } };
  await open(page, 'settings/');
  await page.locator('input[type="file"]').setInputFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify({ format: 'recognizer-backup', version: 1, data })),
  });
  await expect(page.locator('[data-notice]')).toHaveText('1 neues Ergebnis importiert.');
  await expect(page).toHaveURL(/de\/settings\/$/);
});

test('an unknown German address says so in German, and leads to the German menu', async ({
  page,
}) => {
  await page.goto('de/nix/');
  await expect(page.getByRole('heading')).toHaveText('Kein Treffer');
  await page.getByRole('link', { name: 'Zum Menü' }).click();
  await expect(page).toHaveURL(/\/de\/$/);
});

test('a German challenge link opens in the reader’s language, which they can switch', async ({
  page,
  cleanPage,
}) => {
  await store(page, { results: resultsOf(result(9000)) });
  await open(page, 'de/results/');
  const link = await page.locator('[data-share-link]').getAttribute('data-share-link');
  const friend = await cleanPage({ locale: 'en-US' });
  await friend.goto(link, { waitUntil: 'commit' });
  await expect(friend.getByRole('heading', { name: 'Ann challenges you' })).toBeVisible();
  await friend.getByRole('link', { name: 'Hrvatski' }).click();
  await expectLanguage(friend, 'hr');
  await expect(friend.getByText('0:09,00')).toBeVisible();
  await friend.close();
});
