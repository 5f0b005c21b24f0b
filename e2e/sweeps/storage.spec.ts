import {
  almostFinished,
  finish,
  look,
  match,
  playRun,
  rankedTimes,
  result,
  resultsOf,
  symbol,
} from '../support/game.ts';
import {
  blockStorage,
  button,
  confirm,
  everything,
  expect,
  fillStorage,
  open,
  store,
  stored,
  test,
} from '../support/site.ts';

const notices = (page) => page.locator('[data-notice]');
const good = [result(600_000), result(700_000)];

test('one bad row costs only that row, and the original is set aside', async ({ page }) => {
  const text = JSON.stringify(
    resultsOf(good[0], { ...result(65_000), elapsedMs: 'soon' }, good[1]),
  );
  await store(page, { results: text });
  const elapsedMs = await playRun(page);
  await expect(notices(page)).toContainText('damaged');
  await open(page, 'rankings/');
  expect(await rankedTimes(page)).toEqual([elapsedMs, 600_000, 700_000]);
  expect(Object.values(await everything(page))).toContain(text);
});

test('a value cut short gives defaults, one notice, and the original set aside', async ({
  page,
}) => {
  const text = JSON.stringify(resultsOf(...good)).slice(0, -9);
  await store(page, { results: text });
  await open(page, '');
  await expect(notices(page)).toContainText('damaged');
  await open(page, 'rankings/');
  await expect(notices(page)).toHaveCount(0);
  const elapsedMs = await playRun(page);
  expect((await stored(page, 'results')).runs).toMatchObject([{ elapsedMs }]);
  expect(Object.values(await everything(page))).toContain(text);
});

test('a value from a newer release is never overwritten', async ({ page }) => {
  const newer = { version: 999, runs: 'of another kind' };
  await store(page, { results: newer, choices: newer, settings: newer, 'open-runs': newer });
  await open(page, '');
  await expect(notices(page)).toContainText('update');
  await page.getByRole('radio', { name: '10' }).check();
  await button(page, 'Start').click();
  await finish(page);
  await expect(notices(page).first()).toContainText('not saved');
  for (const key of ['results', 'choices', 'settings', 'open-runs'])
    expect(await stored(page, key)).toEqual(newer);
});

test('with storage blocked, a run plays through to its result', async ({ page, context }) => {
  await blockStorage(context);
  await open(page, '');
  await expect(notices(page)).toContainText('nothing will be kept');
  await page.getByRole('textbox').fill('Ann');
  await page.getByRole('radio', { name: '20' }).check();
  await button(page, 'Start').click();
  await finish(page);
  await expect(page.getByText('Ann · 20 cards')).toBeVisible();
  await expect(notices(page).first()).toContainText('not saved');
  await expect(page.getByRole('link', { name: 'Play again' })).toHaveAttribute(
    'href',
    /cards=20&name=Ann/,
  );
});

test('with storage full, the result is shown as not saved, and nothing older is lost', async ({
  page,
}) => {
  await store(page, { results: resultsOf(...good) });
  await fillStorage(page);
  await playRun(page);
  await expect(notices(page)).toContainText(['not saved: the browser’s storage is full']);
  await expect(page.locator('[data-personal-best]')).toHaveCount(0);
  expect(await stored(page, 'results')).toEqual(resultsOf(...good));
});

test('two tabs keep both results, and a third follows live', async ({ page, context }) => {
  const [other, rankings, settings] = [
    await context.newPage(),
    await context.newPage(),
    await context.newPage(),
  ];
  await open(rankings, 'rankings/');
  await open(settings, 'settings/');
  for (const tab of [page, other]) {
    await tab.goto('play/?cards=10');
    await match(tab);
  }
  const times = [await finish(other), await finish(page)].sort((a, b) => a - b);
  await expect.poll(() => rankedTimes(rankings)).toEqual(times);

  await settings.getByRole('switch', { name: 'Reminder' }).uncheck();
  await settings.getByRole('radio', { name: 'Dark' }).check();
  await expect(rankings.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect((await stored(page, 'results')).runs).toHaveLength(2);
});

test('three tabs that finish at the same moment keep every result', async ({ page, context }) => {
  const tabs = [page, await context.newPage(), await context.newPage()];
  for (const round of [1, 2, 3]) {
    const runs = tabs.map((_, tab) => almostFinished({ seed: 10 * round + tab }));
    await store(page, { 'open-runs': { version: 1, runs } });
    const answers = [];
    for (const [index, tab] of tabs.entries()) {
      await tab.goto(`play/?cards=10&run=${runs[index].startedAt}`);
      answers.push(symbol(tab, 'current', (await look(tab)).answer));
    }
    const at = Date.now() + 400;
    const pressAt = (target, time) => void setTimeout(() => target.click(), time - Date.now());
    await Promise.all(answers.map((answer) => answer.evaluate(pressAt, at)));
    await Promise.all(tabs.map((tab) => tab.waitForURL(/results/)));
    await expect.poll(async () => (await stored(page, 'results')).runs).toHaveLength(3 * round);
  }
});

test('Clear all data asks first, and leaves other sites alone', async ({ page }) => {
  await store(page, {
    results: resultsOf(...good),
    settings: { version: 1, theme: 'dark' },
    'dash:scores': 'x',
  });
  await page.evaluate(() => localStorage.setItem('other-site', 'theirs'));
  await open(page, 'settings/');
  await button(page, 'Clear all data').click();
  await button(page, 'Keep it').click();
  expect((await stored(page, 'results')).runs).toHaveLength(2);
  await button(page, 'Clear all data').click();
  await confirm(page);
  expect(await everything(page)).toEqual({ 'other-site': 'theirs' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'system');
});

test('the first result asks for persistent storage', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => sessionStorage.setItem('asked', 'yes');
  });
  await page.goto('play/?cards=10');
  await match(page);
  expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
  await finish(page);
  expect(await page.evaluate(() => sessionStorage.asked)).toBe('yes');
});
