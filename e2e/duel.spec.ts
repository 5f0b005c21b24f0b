import { card } from './support/game.ts';
import {
  button,
  confirm,
  doubleTap,
  expect,
  open,
  stored,
  test,
  touchTogether,
} from './support/site.ts';
import {
  afterGrace,
  aim,
  confirmWord,
  expectScores,
  pointsTo,
  resume,
  take,
} from './support/table.ts';

test('a duel starts with a countdown, whatever an input method or a double tap does', async ({
  page,
}) => {
  await open(page, 'duel/');
  const [first, second] = await page.getByRole('textbox').all();
  await first.fill('Ann');
  await confirmWord(page);
  await expect(first).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.type('Ben');
  await confirmWord(page);
  await expect(second).toBeFocused();

  await doubleTap(page, button(page, 'Start'));
  await expect(page.locator('.countdown b').first()).toBeVisible();
  await expect(page.locator('[data-symbol]')).toHaveCount(0);
  expect((await stored(page, 'open-parties')).games).toMatchObject([{ names: ['Ann', 'Ben'] }]);

  // A wrong press sits only that player out, and only for a moment.
  const [near, far] = [await aim(page, 'current'), await aim(page, 'next')];
  await touchTogether(page, [near.wrong, near.right, far.right]);
  await expect(page.getByText(/Wrong. Wait\s1\ss/)).toBeVisible();
  await expectScores(page, 0, 1);
  await expect(page.getByText('Wrong. Wait')).toBeHidden();
  await take(page, 'current');
  await expectScores(page, 1, 1);

  // The earlier touch wins, even if it reaches the page later.
  const touchPoints = [
    { ...(await aim(page, 'current')).right, id: 0 },
    { ...(await aim(page, 'next')).right, id: 1 },
  ];
  const session = await page.context().newCDPSession(page);
  const touch = (points, timestamp) =>
    session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: points,
      timestamp,
    });
  const now = Date.now() / 1000;
  await touch(touchPoints.slice(0, 1), now);
  await expectScores(page, 2, 1);
  await touch(touchPoints, now - 0.008);
  await expectScores(page, 1, 2);
});

test('a duel’s ending faces both players, and a double tap on Rematch starts one game', async ({
  page,
}) => {
  await resume(page, 'duel/', { names: ['Ann', 'Ben'], points: pointsTo(0, 0, 0, 0, 1, 1, 1) });
  // A dead heat goes to whoever is behind, and then to whoever scored longest ago.
  for (const points of [
    [4, 4],
    [5, 4],
  ]) {
    await touchTogether(page, [
      (await aim(page, 'current')).right,
      (await aim(page, 'next')).right,
    ]);
    await expectScores(page, ...points);
    await afterGrace(page);
  }
  await expect(page.locator('[data-winner="Ann"]')).toContainText('Ann wins!');
  await expect(page.locator('.turned-180')).toContainText('Ann wins!');
  await expect(page.getByRole('row', { name: 'Ann' })).toHaveText(/Ann\s*5\s*\d\.\d\d\ss\s*0\s*1/);
  await page.keyboard.press('Enter');
  expect((await stored(page, 'parties')).parties).toMatchObject([
    { kind: 'duel', names: ['Ann', 'Ben'], target: 5 },
  ]);
  expect(await stored(page, 'results')).toBeNull();

  // The ending ignores presses at first, so that a last touch on the cards does not hit a button.
  await button(page, 'Rematch').hover();
  await doubleTap(page, button(page, 'Rematch'));
  await expectScores(page, 0, 0);
  await expect(page.getByText('Wrong. Wait').or(page.getByRole('dialog'))).toHaveCount(0);
  expect((await stored(page, 'open-parties')).games).toHaveLength(1);
  await button(page, 'Leave').click();
  await confirm(page);
  await expect(card(page, 'current')).toHaveCount(0);
  await expect(page.getByRole('listitem')).toContainText(/Ann\s*5 : 4\s*Ben/);
});
