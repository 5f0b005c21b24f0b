import { finish, layouts, look, match } from './support/game.ts';
import { button, confirm, expect, fillStorage, open, store, stored, test } from './support/site.ts';

/** Sets the calendar, which then runs on. */
const travelTo = (page, time) => page.clock.setSystemTime(new Date(time));

async function start(page) {
  await open(page, 'daily/');
  await button(page, 'Start').click();
  await look(page);
}

test.use({ timezoneId: 'Europe/Zagreb', permissions: ['clipboard-read', 'clipboard-write'] });

test('the same date gives the same deal all over the world', async ({ cleanPage }) => {
  async function dealAt(timezoneId, time) {
    const page = await cleanPage({ timezoneId });
    await travelTo(page, time);
    await start(page);
    const cards = await layouts(page);
    await page.close();
    return cards;
  }
  const newYork = await dealAt('America/New_York', '2027-03-15T00:10-04:00');
  expect(await dealAt('Pacific/Kiritimati', '2027-03-15T00:10+14:00')).toEqual(newYork);
  expect(await dealAt('Pacific/Pago_Pago', '2027-03-15T23:40-11:00')).toEqual(newYork);
  expect(await dealAt('America/New_York', '2027-03-14T23:50-04:00')).not.toEqual(newYork);
});

test('three days make a streak, a run across midnight counts once, and a missed day ends it', async ({
  page,
}) => {
  const days = ['2027-05-01', '2027-05-02'].map((day) => ({
    day,
    deal: 1,
    startedAt: 1,
    splits: [],
    wrongPicks: 0,
    finished: true,
  }));
  await store(page, { daily: { version: 1, days } });
  await travelTo(page, '2027-05-03T23:55+02:00');
  await start(page);
  await travelTo(page, '2027-05-04T00:05+02:00');
  await page.reload();
  await expect(page.getByText('This is the daily deal of May 3, 2027')).toBeVisible();
  await finish(page);
  await expect(button(page, 'Share your time of May 3, 2027')).toBeVisible();
  await expect(page.getByText('3 days in a row')).toBeVisible();
  expect((await stored(page, 'daily')).days.map(({ day }) => day)).toEqual([
    '2027-05-01',
    '2027-05-02',
    '2027-05-03',
  ]);
  expect(await stored(page, 'results')).toBeNull();

  await open(page, 'daily/');
  await expect(page.getByRole('heading', { name: 'Streak: 3 days' })).toBeVisible();
  await expect(page.getByText('Your first attempt counts')).toBeVisible();
  await travelTo(page, '2027-05-05T00:05+02:00');
  await expect(page.getByRole('heading', { name: 'Streak: 0 days' })).toBeVisible();
});

test('the first attempt survives a reload, and its share gives no answer away', async ({
  page,
}) => {
  await travelTo(page, '2027-05-01T12:00+02:00');
  await start(page);
  await match(page, 2);
  const cards = await layouts(page);
  await page.reload();
  expect(await layouts(page)).toEqual(cards);
  await finish(page);
  await button(page, 'Share today’s time').click();
  await expect(page.locator('[data-notice]')).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Recognizer daily deal, May 1, 2027: \d+:\d\d\.\d\d\n[🟢🟨]{19}\nhttp\S+\/challenge\/\?c=\S+$/u,
  );
  const link = await page.locator('[data-share-link]').getAttribute('data-share-link');
  await page.evaluate(() => localStorage.clear());
  await open(page, link);
  await expect(page.locator('[data-notice]')).toContainText(
    'today’s daily deal. Playing it is your attempt',
  );
});

for (const way of ['Leave', 'Restart']) {
  test(`${way} uses up the day's attempt, and practice keeps the streak`, async ({ page }) => {
    await travelTo(page, '2027-05-01T12:00+02:00');
    await start(page);
    await button(page, way).click();
    await confirm(page);
    if (way === 'Leave') {
      await page.getByRole('link', { name: 'Today' }).click();
      await expect(page.getByText('attempt is used up')).toBeVisible();
      await button(page, 'Start').click();
    }
    await finish(page);
    await expect(page.getByText('This was practice')).toBeVisible();
    await expect(page.getByText('1 day in a row')).toBeVisible();
    expect((await stored(page, 'daily')).days).toMatchObject([{ splits: [], finished: true }]);
  });
}

test('no attempt can begin before the drawings are there', async ({ page }) => {
  const gate = Promise.withResolvers();
  await page.route('**/symbols.svg', (route) => gate.promise.then(() => route.continue()));
  await page.goto('daily/', { waitUntil: 'domcontentloaded' });
  await expect(page.locator('time')).toHaveAttribute('datetime');
  await expect(button(page, 'Start')).toBeDisabled();
  gate.resolve();
  await expect(button(page, 'Start')).toBeEnabled();
});

test('with storage full, the result still counts today in the streak on show', async ({ page }) => {
  await open(page, 'daily/');
  await fillStorage(page);
  await button(page, 'Start').click();
  await finish(page);
  await expect(page.getByText('This result was not saved')).toBeVisible();
  await expect(page.getByText('1 day in a row')).toBeVisible();
});

test('the time keeps its name, and a second name has an attempt of its own', async ({ page }) => {
  await travelTo(page, '2027-05-01T12:00+02:00');
  const attempt = { day: '2027-05-01', name: 'Ann', deal: 2, startedAt: 1, wrongPicks: 0 };
  const days = [{ ...attempt, splits: Array(19).fill(1000), finished: true }];
  await store(page, { daily: { version: 2, days }, choices: { version: 1, name: 'Ben' } });
  await open(page, 'daily/');
  await expect(page.getByRole('heading', { name: 'Streak: 0 days' })).toBeVisible();
  await expect(page.locator('[data-share-link]')).toHaveCount(0);
  await button(page, 'Start').click();
  await expect(page.getByRole('dialog')).toContainText('played on this device, by Ann');
  await button(page, 'No, it’s my first try').press('Enter');
  await look(page);

  await open(page, 'daily/?name=Ann');
  await expect(page.getByText('Your time today is 0:19.00')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Resume the daily deal (Ben)' })).toBeVisible();
  await open(page, await page.locator('[data-share-link]').getAttribute('data-share-link'));
  await expect(page.getByRole('heading', { name: 'Ann challenges you' })).toBeVisible();
});
