import { almostFinished, finish, look, rankedTimes, result, resultsOf } from './support/game.ts';
import { expect, movableClock, hydrated, open, overflow, store, test } from './support/site.ts';

const tenFast = Array.from({ length: 10 }, (_, place) => result(100 + place, { name: 'Flash' }));
const choices = { version: 1, name: 'Ann' };

test('lower time wins, the earlier of equal times leads, and ten are shown', async ({ page }) => {
  const tied = [
    result(50, { name: 'Later', startedAt: 2000 }),
    result(50, { name: 'Earlier', startedAt: 1000, wrongPicks: 9 }),
  ];
  await store(page, { results: resultsOf(...tenFast, ...tied, result(7000, { cards: 20 })) });
  await open(page, 'rankings/');
  expect(await rankedTimes(page)).toEqual([50, 50, 100, 101, 102, 103, 104, 105, 106, 107]);
  await expect(page.locator('tbody tr').first()).toContainText('Earlier');

  await page.getByRole('switch', { name: 'No wrong pick' }).check();
  await expect(page.locator('tbody tr').first()).toContainText('Later');
  await page.getByRole('switch', { name: 'best only' }).check();
  await page.reload();
  await expect.poll(() => rankedTimes(page)).toEqual([50, 100]);
  await page.getByRole('radio', { name: '20' }).check();
  expect(await rankedTimes(page)).toEqual([7000]);
  await expect(page.locator('tbody tr')).toHaveCount(10);
  await page.getByRole('radio', { name: '50' }).check();
  await page.reload();
  await expect(page.getByRole('link', { name: 'Play a run' })).toHaveAttribute('href', /cards=50/);
});

test('the rankings open on the size last chosen', async ({ page }) => {
  await open(page, '');
  await page.getByRole('radio', { name: '50' }).check();
  await page.getByRole('link', { name: 'Rankings' }).click();
  await page.waitForURL(/rankings/);
  await expect(page.getByRole('radio', { name: '50' })).toBeChecked();
});

for (const [oldBest, isBest] of [
  [500, false],
  [900_000, true],
]) {
  test(`outside the top ten, a ${isBest ? 'faster run is' : 'slower run is not'} a personal best`, async ({
    page,
  }) => {
    const run = almostFinished();
    await store(page, {
      choices,
      results: resultsOf(...tenFast, result(oldBest)),
      'open-runs': { version: 1, runs: [run] },
    });
    await page.goto(`play/?cards=10&run=${run.startedAt}`);
    await finish(page);
    await expect(page.locator('[data-personal-best]')).toHaveCount(isBest ? 1 : 0);
    await expect(page.locator('.confetti')).toHaveCount(isBest ? 1 : 0);
    await expect(
      page.getByText(isBest ? /−[\d.]+\ss on your old best/ : /\+[\d.]+\ss behind your best/),
    ).toBeVisible();
    await expect(page.getByText('in the top ten')).toHaveCount(0);
  });
}

test('the pace marker follows the personal best, and can be turned off', async ({ page }) => {
  const shift = await movableClock(page);
  await store(page, { choices, results: resultsOf(result(900_000)) });
  await page.goto('play/?cards=10');
  await expect(page.locator('[data-pace]')).toHaveAttribute('data-pace', '0');
  await expect(page.getByText('Press the symbol')).toBeVisible();
  await shift(310_000);
  await expect(page.locator('[data-pace]')).toHaveAttribute('data-pace', '3');

  await open(page, 'settings/');
  await page.getByRole('switch', { name: 'Pace marker' }).uncheck();
  await page.getByRole('switch', { name: 'Reminder' }).uncheck();
  await page.goto('play/?cards=10');
  await look(page);
  await expect(page.locator('[data-pace], .reminder')).toHaveCount(0);
});

test('the size picked in the rankings goes along to the statistics, and Back leaves both', async ({
  page,
}) => {
  await open(page, '');
  await page.getByRole('link', { name: 'Rankings' }).click();
  await hydrated(page);
  await page.getByRole('radio', { name: '50' }).check();
  await page.getByRole('link', { name: 'Statistics' }).click();
  await expect(page).toHaveURL(/stats/);
  await expect(page.getByRole('radio', { name: '50' })).toBeChecked();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Settings' })).toBeVisible();
});

test('a name is text, and never widens a page', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const names = ['W'.repeat(24), '<img src=x><b>Ann</b>', '\u202e﷽﷽﷽﷽﷽﷽'];
  for (const [index, name] of names.entries()) {
    await store(page, {
      choices: { version: 1, name },
      results: resultsOf(result(9000 + 1000 * index, { name })),
    });
    for (const address of ['', 'rankings/', 'stats/', 'results/']) {
      await open(page, address);
      expect((await overflow(page)).x).toBe(0);
    }
    await expect(page.locator('bdi.name')).toHaveText(name);
    await open(page, await page.locator('[data-share-link]').getAttribute('data-share-link'));
    await expect(page.getByRole('heading').locator('bdi')).toHaveText(name);
    expect((await overflow(page)).x).toBe(0);
  }
});
