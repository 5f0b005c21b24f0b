import { button, expect, open, stored, test } from './support/site.ts';
import { aim, expectScores, skipWaits, take } from './support/table.ts';

test('a player beats the first rival through a reload, loses to the second, and keeps their place', async ({
  page,
}) => {
  await skipWaits(page);
  await open(page, 'ladder/');
  await page.getByRole('textbox').fill('Ann');
  await button(page, 'Start').click();
  await take(page, 'seat-0', 2);
  await page.reload();
  await expect(page.locator('[data-score="0"]')).toHaveText('2');
  await take(page, 'seat-0', 3);
  await expect(page.locator('[data-winner="Ann"]')).toBeVisible();

  await button(page, 'Next: Snooze').press('Enter');
  await expectScores(page, 5, 5);
  await aim(page, 'seat-0');
  await page.clock.runFor(150_000);
  await expect(page.locator('[data-winner="Snooze"]')).toBeVisible();
  await expect.poll(() => stored(page, 'ladder')).toMatchObject({ climbs: [{ beaten: 1 }] });

  await button(page, 'Done').press('Enter');
  await open(page, 'ladder/');
  await expect(page.getByRole('radio', { name: 'Dawdle, level 1, beaten' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Snooze' })).toBeChecked();
});
