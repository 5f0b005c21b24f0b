import { button, centreOf, expect, open, test } from './support/site.ts';

/** Opens the menu, and keeps it open: `starts` lists the addresses that it tried to leave for. */
async function heldMenu(page) {
  await open(page, '');
  await page.evaluate(() => {
    window.heard = { starts: [], clicks: 0 };
    addEventListener('click', () => window.heard.clicks++);
    navigation.addEventListener('navigate', (event) => {
      event.preventDefault();
      window.heard.starts.push(new URL(event.destination.url).search);
    });
  });
  const session = await page.context().newCDPSession(page);
  return {
    point: await centreOf(button(page, 'Start')),
    touch: (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints }),
    heard: () => page.evaluate(() => window.heard),
  };
}

test('Start acts once, as the finger lifts, without waiting for a click', async ({ page }) => {
  const { point, touch, heard } = await heldMenu(page);
  await touch('touchStart', point);
  expect(await heard()).toEqual({ starts: [], clicks: 0 });
  await touch('touchEnd');
  await page.waitForTimeout(300);
  expect(await heard()).toEqual({ starts: ['?cards=10'], clicks: 0 });
});

test('a finger that slides off Start, or is cancelled, starts nothing', async ({ page }) => {
  const { point, touch, heard } = await heldMenu(page);
  await touch('touchStart', point);
  await touch('touchMove', { x: point.x, y: point.y - 80 });
  await touch('touchEnd');
  await touch('touchStart', point);
  await touch('touchCancel');
  await page.waitForTimeout(300);
  expect(await heard()).toEqual({ starts: [], clicks: 0 });
});
