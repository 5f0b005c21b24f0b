import { gameAt } from '../tests/apps/dash/moves.ts';
import { holdClocks, pass, resume, runOutOfTime } from './support/dash.ts';
import { result, resultsOf } from './support/game.ts';
import { button, centreOf, doubleTap, expect, open, store, stored, test } from './support/site.ts';

/** Lays a control under a point, as some screen size or text size would. */
const pinUnder = (page, selector, { x, y }) =>
  page.evaluate(
    ([what, left, top]) => {
      const place = { position: 'fixed', left: `${left - 30}px`, top: `${top - 20}px`, zIndex: 9 };
      new MutationObserver(() => {
        for (const control of document.querySelectorAll(what)) {
          control.closest('dialog')?.style.setProperty('animation', 'none');
          Object.assign(control.style, place);
        }
      }).observe(document.body, { childList: true, subtree: true });
    },
    [selector, x, y],
  );

async function openClear(page) {
  await store(page, { results: resultsOf(result(9000)) });
  await open(page, 'settings/');
  await button(page, 'Clear all data').scrollIntoViewIfNeeded();
  const point = await centreOf(button(page, 'Clear all data'));
  await pinUnder(page, 'dialog [value="confirm"]', point);
  return point;
}

async function expectOnlyAsked(page, { x, y }) {
  await expect(page.getByRole('dialog', { name: 'Clear all data?' })).toBeVisible();
  expect((await stored(page, 'results')).runs).toHaveLength(1);
  // A moment later the same spot does agree.
  await page.waitForTimeout(350);
  await page.mouse.click(x, y);
  await expect.poll(() => stored(page, 'results')).toBeNull();
}

test('a double tap on Clear all data only asks', async ({ page }) => {
  const point = await openClear(page);
  await doubleTap(page, point);
  await expectOnlyAsked(page, point);
});

test('a double click on Clear all data only asks @desktop', async ({ page }) => {
  const point = await openClear(page);
  await page.mouse.dblclick(point.x, point.y);
  await expectOnlyAsked(page, point);
});

test('a double click selects no word of what it opens, but one of plain text @desktop', async ({
  page,
}) => {
  const selected = () => page.evaluate(() => `${getSelection()}`);
  await open(page, 'settings/');
  await button(page, 'Clear all data').dblclick();
  await expect(page.getByRole('dialog').getByRole('button').first()).toBeFocused();
  expect(await selected()).toBe('');
  await page
    .getByRole('dialog')
    .getByRole('heading')
    .dblclick({ position: { x: 9, y: 9 } });
  expect(await selected()).toBe('Clear');
});

test('a double tap on No starts no game of Match & Dash', async ({ page, context }) => {
  await holdClocks(context);
  await resume(page, gameAt('classic', 1));
  await runOutOfTime(page);
  await pass(page, 2000);
  await expect(button(page, 'No')).toBeEnabled();
  await button(page, 'No').scrollIntoViewIfNeeded();
  const point = await centreOf(button(page, 'No'));
  await pinUnder(page, 'form .primary', point);
  await doubleTap(page, point);
  await expect(button(page, 'Start Game')).toBeVisible();
  await expect(page.locator('[data-tile]')).toHaveCount(0);
});
