import { match, pickWrong, progress } from './support/game.ts';
import { BUILT } from './support/pages.ts';
import {
  expectSamePair,
  member,
  nameBox,
  notice,
  openRoom,
  scan,
  skipCountdown,
  start,
  takePoints,
  test,
  winner,
} from './support/room.ts';
import { button, expect, open, stored } from './support/site.ts';

test('two devices play both games over plain HTTP', async ({
  playwright,
  launchOptions,
  server,
}) => {
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: [
      ...launchOptions.args,
      '--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND',
    ],
  });
  const baseURL = server.url.replace('127.0.0.1', 'classroom.test');
  const [ann, bo] = [await browser.newPage({ baseURL }), await browser.newPage({ baseURL })];
  const errors = [];
  for (const page of [ann, bo]) await page.clock.install();
  for (const page of [ann, bo]) page.on('pageerror', (error) => errors.push(error));

  const code = await openRoom(ann, 'Ann');
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  expect(await scan(ann)).toBe(`${baseURL}room/?code=${code}`);
  await expect(notice(ann, 'Only this computer')).toHaveCount(0);
  await ann.getByRole('switch', { name: 'display' }).check();
  await expect(notice(ann, 'may fall asleep')).toBeVisible();
  await ann.getByRole('switch', { name: 'display' }).press('Space');
  await open(bo, 'room/');
  await nameBox(bo).fill('=Bo');
  await bo
    .getByRole('textbox', { name: 'Room code' })
    .fill(` ${[...code.toLowerCase()].join(' ')}`);
  await bo.keyboard.press('Enter');
  await expect(member(ann, '=Bo')).toBeVisible();
  await expect(button(bo, 'Start')).toHaveCount(0);

  await start(ann, 'First to find');
  await skipCountdown(ann, bo);
  await expectSamePair(ann, bo);
  await pickWrong(bo);
  await takePoints(ann, 'Ann', 0, 5, bo);
  await expect(winner(bo, 'Ann')).toBeVisible();
  await expect(member(bo, '=Bo')).toHaveAttribute('data-score', '0');
  for (const page of [ann, bo])
    await expect(page.locator('[data-hard-item]')).toHaveText([/1 of 2 missed/]);
  await expect(bo.locator('[data-missed-item]')).toHaveCount(1);
  await expect(ann.locator('[data-missed-item]')).toHaveCount(0);

  await button(ann, 'Back to the lobby').click();
  await start(ann, 'Race');
  await skipCountdown(ann, bo);
  await expectSamePair(ann, bo);
  await Promise.all([match(bo, 9), match(ann, 8)]);
  await expect(ann.getByText('2nd of 2')).toBeVisible();
  await match(ann);
  await expect(winner(ann, '=Bo')).toBeVisible();
  await ann.getByRole('link', { name: 'Report' }).click();
  await expect(ann.locator('[data-report-row="=Bo"]')).toBeVisible();
  expect((await stored(ann, 'room-games')).games.map(({ scores }) => scores)).toMatchObject([
    [
      { name: 'Ann', finds: 5 },
      { name: '=Bo', finds: 0, wrongPresses: 1 },
    ],
    [
      { name: '=Bo', finds: 9 },
      { name: 'Ann', finds: 9 },
    ],
  ]);
  expect(errors).toEqual([]);
  await browser.close();
});

test('a static host promises no rooms, and offers a challenge link', async ({ page }) => {
  const tile = page.getByRole('link', { name: 'Live room' });
  await open(page, 'party/');
  await expect(tile).toBeVisible();
  await page.route(/rooms\.(css|json)$/, (route) =>
    route.fulfill({ path: BUILT + new URL(route.request().url()).pathname }),
  );
  await open(page, 'party/');
  await expect(tile).toBeHidden();
  await open(page, 'room/');
  await expect(notice(page, 'no server for live rooms')).toBeVisible();
  await page.getByRole('link', { name: 'challenge link' }).click();
  await expect(progress(page)).toBeVisible();
});
