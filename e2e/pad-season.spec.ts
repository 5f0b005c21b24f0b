import { asked, roundsOf, sheetOf, THREE, unhurried } from './support/pad.ts';
import {
  button,
  confirm,
  everything,
  expect,
  goInHistory,
  open,
  store,
  test,
} from './support/site.ts';

const DAY = 86_400_000;

function kept(daysAgo, round) {
  const game = {
    ...sheetOf(THREE, roundsOf(round), daysAgo),
    startedAt: Date.now() - daysAgo * DAY,
  };
  return { 'pad:history': { version: 1, games: [game] } };
}

const linkOn = (page) => page.locator('[data-share-link]').getAttribute('data-share-link');
const points = (page) => page.locator('.pad-figures td.points');

test('two phones join their evenings in one season', async ({ page, cleanPage }) => {
  const other = await cleanPage();
  await Promise.all([page, other].map((phone) => unhurried(phone.context())));
  await store(page, kept(14, '1 0 1 / 1 0 0'));
  await store(other, kept(7, '1 0 0 / 0 0 1'));

  await open(page, 'pad/');
  await page.getByRole('link', { name: 'New season' }).click();
  await page.getByLabel('Name of the season').fill('Thursdays');
  await page.reload();
  await expect(page.getByLabel('Name of the season')).toHaveValue('Thursdays');
  await goInHistory(page, -1);
  await asked(page).getByRole('button', { name: 'Keep them' }).click();
  await button(page, 'Save').click();
  await expect(page).toHaveURL(/\?season=\d+$/);
  await expect(points(page)).toHaveText(['2', '1', '0']);
  const link = await linkOn(page);

  const before = await everything(other);
  await open(other, link.slice(0, -20));
  await expect(other.locator('[data-notice]')).toContainText('cut short');
  expect(await everything(other)).toEqual(before);
  await other.goto(link);
  await expect(asked(other)).toContainText('1 game is new');
  await confirm(other);
  await expect(other.locator('[data-notice]')).toContainText('Send a link back');

  await page.goto(await linkOn(other));
  await confirm(page);
  for (const phone of [page, other]) {
    await expect(points(phone)).toHaveText(['3', '2.5', '0.5']);
    await expect(phone.getByText('Ben leads')).toBeVisible();
  }

  await button(page, 'Edit season').click();
  await button(page, 'Delete season').click();
  await confirm(page);
  await expect(page).toHaveURL(/history\/\??$/);
  await expect(page.locator('summary')).toHaveCount(2);
  await goInHistory(page, -2);
  await expect(page).toHaveURL(/pad\/$/);
});
