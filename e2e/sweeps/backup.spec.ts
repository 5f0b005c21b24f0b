import { readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { manyResults, rankedTimes, result, resultsOf } from '../support/game.ts';
import {
  button,
  everything,
  expect,
  fillStorage,
  open,
  store,
  stored,
  test,
} from '../support/site.ts';

const runs = [
  result(9000, { name: 'Čedo 🐞' }),
  result(12_000, { name: 'Zoë' }),
  result(40_000, { cards: 20 }),
];
const backupOf = (data, version = 1) =>
  JSON.stringify({ format: 'recognizer-backup', version, data });

const usual = { results: resultsOf(...runs), settings: { version: 1, theme: 'dark' } };

async function exported(page, values = usual) {
  await store(page, values);
  await open(page, 'settings/');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export a backup').click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^recognizer-\d{4}-\d\d-\d\d\.json$/);
  return readFile(await download.path(), 'utf8');
}

async function expectImport(page, content, message) {
  await open(page, 'settings/');
  await page.locator('input[type="file"]').setInputFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });
  await expect(page.locator('[data-notice]').last()).toContainText(message);
}

test('an export gives a clean browser the same rankings, and twice adds nothing @both', async ({
  page,
  cleanPage,
}) => {
  const backup = await exported(page);
  const clean = await cleanPage();
  await expectImport(clean, backup, 'Imported 3 new results.');
  await expect(clean.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectImport(clean, backup, 'no new results');
  await open(clean, 'rankings/');
  expect(await rankedTimes(clean)).toEqual([9000, 12_000]);
  expect(await stored(clean, 'results')).toEqual(resultsOf(...runs));
  await clean.close();
});

test('years of play import, count in the statistics and export whole', async ({ page }) => {
  const years = resultsOf(...manyResults(20_000));
  await expectImport(page, backupOf({ results: years }), 'Imported 20,000 new results.');
  expect((await stored(page, 'results')).runs.length).toBeLessThan(1000);
  await open(page, 'stats/');
  await expect(page.locator('.stats')).toContainText('20,000');
  const { data } = JSON.parse(await exported(page, {}));
  expect(data.results.runs.map(({ startedAt }) => startedAt).join()).toBe(
    years.runs.map(({ startedAt }) => startedAt).join(),
  );
});

test('a backup that an editor re-saved imports the same', async ({ page }) => {
  const text = JSON.stringify(JSON.parse(await exported(page)), null, '\t').replaceAll(
    '\n',
    '\r\n',
  );
  const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');
  for (const content of [text, `\ufeff${text}`, utf16(), utf16().swap16()]) {
    await page.evaluate(() => localStorage.removeItem('recognizer:results'));
    await expectImport(page, content, 'Imported 3 new results.');
    expect(await stored(page, 'results')).toEqual(resultsOf(...runs));
  }
});

test('bad rows are counted, and the rest merged', async ({ page }) => {
  await store(page, { results: resultsOf(runs[0]) });
  const results = resultsOf(runs[0], null, runs[1], { ...runs[2], elapsedMs: 'soon' });
  await expectImport(page, backupOf({ results }), 'Imported 1 new result. 2 damaged entries');
  expect((await stored(page, 'results')).runs).toEqual(runs.slice(0, 2));
});

test('any other file is refused with its cause, and changes nothing', async ({ page }) => {
  await store(page, { results: resultsOf(runs[0]) });
  const before = await everything(page);
  const results = resultsOf(...runs);
  for (const [content, cause] of [
    ['', 'empty'],
    ['{"name":"another program"}', 'not a Recognizer backup'],
    [backupOf({ results }).slice(0, -9), 'cut short'],
    [backupOf({ results }, 2), 'newer release'],
    [backupOf({ results, daily: { version: 999 } }), 'newer release'],
  ]) {
    await expectImport(page, content, cause);
    expect(await everything(page)).toEqual(before);
  }

  const large = test.info().outputPath('large.json');
  await writeFile(large, backupOf({ results }));
  await truncate(large, 201_000_000);
  await page.locator('input[type="file"]').setInputFiles(large);
  await expect(page.locator('[data-notice]').last()).toContainText('200 MB');
  expect(await everything(page)).toEqual(before);
  await rm(large);
});

test('an import that does not fit changes nothing', async ({ page }) => {
  await store(page, { results: resultsOf(runs[0]) });
  await fillStorage(page);
  await expectImport(page, backupOf({ results: resultsOf(...manyResults(50)) }), 'too full');
  expect(await stored(page, 'results')).toEqual(resultsOf(runs[0]));
});
