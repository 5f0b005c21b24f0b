import { button, expect, open, store, stored, test } from './support/site.ts';
import { confirmWord, expectScores, skipWaits, take } from './support/table.ts';

const NAMES = ['Ann', 'Ben', 'Cy', 'Di', 'Ed'];

test('a knockout of five goes on after a closed browser, and ends on a podium', async ({
  page: first,
  cleanPage,
  viewport,
}) => {
  await skipWaits(first);
  await store(first, { 'tournament-choices': { version: 1, names: NAMES.slice(0, 4) } });
  await open(first, 'tournament/');
  const field = first.getByRole('textbox');
  for (const name of ['Ed', 'ann']) {
    await field.fill(name);
    await confirmWord(first);
    await expect(field).toHaveValue(name);
    await field.press('Enter');
  }
  await expect(first.locator('[data-notice]')).toHaveText('Ann is already in.');
  await field.clear();
  await expect(first.getByRole('link', { name: 'Duel' })).toBeVisible();
  await button(first, 'Start').click();
  await button(first, 'Play').click();
  await take(first, 'current', 2);
  // A point is stored after its frame, and the copy below is made with the page still open.
  await expect
    .poll(() => stored(first, 'open-tournaments'))
    .toMatchObject({ games: [{ tie: { points: [{ seat: 0 }, { seat: 0 }] } }] });

  const storageState = await first.context().storageState();
  await first.close();
  const page = await cleanPage({ storageState, viewport, hasTouch: true });
  await skipWaits(page);
  await open(page, 'tournament/');
  await expectScores(page, 2, 0);
  await take(page, 'current', 3);
  await button(page, 'Continue').click();
  await expect(page.getByRole('heading', { name: 'Game 2 of 4' })).toBeVisible();

  async function choose(name) {
    await page.getByRole('button', { name }).first().press('Enter');
    await page.locator('dialog [value="confirm"]').press('Enter');
  }
  await choose('is absent');
  await choose('is absent');
  await choose('Undo the last result');
  await expect(page.getByRole('heading', { name: 'Game 3 of 4' })).toBeVisible();
  await choose('is absent');

  await expect(page.getByRole('heading', { name: 'Game 4 of 4' })).toBeVisible();
  const finalists = await page.getByRole('button', { name: 'is absent' }).allTextContents();
  await choose('is absent');
  const champion = await page.locator('[data-champion]').getAttribute('data-champion');
  expect(finalists[1]).toContain(champion);
  await expect
    .poll(() => stored(page, 'tournaments'))
    .toMatchObject({ tournaments: [{ names: NAMES }] });
  expect(await stored(page, 'results')).toBeNull();
  await button(page, 'Done').click();
  await expect(page.getByRole('listitem')).toContainText(champion);
  await page.locator('summary', { hasText: 'Knockout' }).click();
  await expect(page.getByRole('heading', { name: 'Semi-finals' })).toBeVisible();
  await page.close();
});
