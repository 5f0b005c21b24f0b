import { layouts, look, symbol } from './support/game.ts';
import {
  button,
  centreOf,
  confirm,
  expect,
  expectAccessible,
  holdTimers,
  open,
  stored,
  test,
  touchTogether,
} from './support/site.ts';

const PLACES = ['current', 'next'];
const NEW_CARD_MS = 400;

const expectScore = (page, ...points) =>
  expect(page.locator('[data-score]')).toHaveText(points.map(String));
const answerOn = async (page, side) =>
  centreOf(symbol(page, PLACES[side], (await look(page)).answer));

test.beforeEach(async ({ page }) => {
  await open(page, 'duel/');
  await page.getByRole('textbox', { name: 'player 1' }).fill('Ann');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Ben');
  await button(page, 'Start').click();
});

test('a duel of simultaneous touches gives one point at a time, and is stored apart', async ({
  page,
}) => {
  // Every dead heat goes to whoever is behind.
  for (let point = 1; point <= 9; point++) {
    await touchTogether(page, [await answerOn(page, 0), await answerOn(page, 1)]);
    await expectScore(page, Math.ceil(point / 2), Math.floor(point / 2));
    await page.waitForTimeout(NEW_CARD_MS);
  }
  await expect(page.getByRole('dialog')).toContainText('Ann wins!');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  expect((await stored(page, 'duels')).duels).toMatchObject([{ names: ['Ann', 'Ben'], target: 5 }]);
  expect(await stored(page, 'results')).toBeNull();
  await button(page, 'Rematch').click();
  await expectScore(page, 0, 0);
  await button(page, 'Leave').click();
  await confirm(page);
  await expect(page.getByRole('listitem')).toContainText(/Ann\s*5 : 4\s*Ben/);
});

test('the earlier touch wins, even if it reaches the page later', async ({ page }) => {
  const [near, far] = [
    { ...(await answerOn(page, 0)), id: 0 },
    { ...(await answerOn(page, 1)), id: 1 },
  ];
  const session = await page.context().newCDPSession(page);
  // Timers are held, so that both touches arrive before the point is given.
  const release = await holdTimers(page, 0);
  const now = Date.now() / 1000;
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [near],
    timestamp: now,
  });
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [near, far],
    timestamp: now - 0.008,
  });
  await release();
  await expectScore(page, 0, 1);
});

test('a wrong press sits only that player out, for a moment', async ({ page }) => {
  const [wrong, right] = [
    await centreOf(symbol(page, 'current', (await look(page)).wrong)),
    await answerOn(page, 0),
  ];
  const release = await holdTimers(page, 1000);
  await touchTogether(page, [wrong, right]);
  await expect(page.getByText('Wrong. Wait')).toBeVisible();
  await release();
  await expect(page.getByText('Wrong. Wait')).toBeHidden();
  await expectScore(page, 0, 0);
  await touchTogether(page, [wrong, await answerOn(page, 1)]);
  await expectScore(page, 0, 1);
  await expect(page.getByText('Wrong. Wait')).toBeHidden();
  await touchTogether(page, [await answerOn(page, 0)]);
  await expectScore(page, 1, 1);

  const cards = await layouts(page);
  await page.reload();
  expect(await layouts(page)).toEqual(cards);
  await expectAccessible(page);
});
