import {
  finish,
  layouts,
  look,
  match,
  openRuns,
  pickWrong,
  progress,
  timerMs,
} from '../support/game.ts';
import {
  blockStorage,
  button,
  confirm,
  expect,
  movableClock,
  open,
  stored,
  test,
} from '../support/site.ts';

const resumeLink = (page) => page.getByRole('link', { name: 'Resume your run' });

async function startAndMatchTwice(page) {
  await open(page, '');
  await button(page, 'Start').click();
  await match(page, 2);
  return layouts(page);
}

async function expectResumed(page, cards) {
  expect(await layouts(page)).toEqual(cards);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '2');
}

test('a reload resumes the run, with its clock still running @both', async ({ page }) => {
  const shift = await movableClock(page);
  const cards = await startAndMatchTwice(page);
  await shift(120_000);
  await page.reload();
  await expectResumed(page, cards);
  expect(await finish(page)).toBeGreaterThan(120_000);
  expect((await stored(page, 'results')).runs).toHaveLength(1);
});

test('a reload resumes the run even where storage is blocked', async ({ page, context }) => {
  await blockStorage(context);
  const cards = await startAndMatchTwice(page);
  await page.reload();
  await expectResumed(page, cards);
});

test('with storage blocked, a reload in the very frame of a press keeps that press', async ({
  page,
  context,
}) => {
  await blockStorage(context);
  await page.goto('play/?cards=10');
  await match(page);
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await match(page);
  const cards = await layouts(page);
  await page.reload();
  await expectResumed(page, cards);
});

test('after Back, the menu offers the way in, and Start asks first', async ({ page }) => {
  const cards = await startAndMatchTwice(page);
  await page.goBack();
  await button(page, 'Start').click();
  await page.keyboard.press('Escape');
  await resumeLink(page).click();
  await expectResumed(page, cards);

  await page.goBack();
  await button(page, 'Start').tap();
  await confirm(page);
  expect(await layouts(page)).not.toEqual(cards);
  expect(await openRuns(page)).toMatchObject([{ matchedAt: [] }]);
});

test('a run outlives its tab', async ({ page, context }) => {
  const cards = await startAndMatchTwice(page);
  await page.close();
  const later = await context.newPage();
  await open(later, '');
  await resumeLink(later).click();
  await expectResumed(later, cards);
});

test('a run untouched for an hour is given up', async ({ page }) => {
  const shift = await movableClock(page);
  await startAndMatchTwice(page);
  await shift(3_600_001);
  await expect(page.locator('[data-notice]')).toContainText('untouched for an hour');
  await open(page, '');
  await expect(resumeLink(page)).toHaveCount(0);
  expect(await stored(page, 'results')).toBeNull();
});

test('Leave asks first, and stores nothing @both', async ({ page }) => {
  const cards = await startAndMatchTwice(page);
  await button(page, 'Leave').click();
  await button(page, 'Keep playing').click();
  await expectResumed(page, cards);
  await button(page, 'Leave').click();
  await confirm(page);
  await expect(button(page, 'Start')).toBeEnabled();
  await expect(resumeLink(page)).toHaveCount(0);
  expect(await stored(page, 'results')).toBeNull();
});

test('Restart asks first, keeps the size and deals afresh @both', async ({ page }) => {
  const shift = await movableClock(page);
  await page.goto('play/?cards=20&seed=7');
  const cards = await layouts(page);
  await match(page, 2);
  await shift(600_000);
  await button(page, 'Restart').click();
  await confirm(page);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '0');
  await expect(progress(page)).toHaveAttribute('aria-valuemax', '19');
  await look(page);
  expect(await layouts(page)).not.toEqual(cards);
  expect(await timerMs(page)).toBeLessThan(600_000);
  expect(await openRuns(page)).toMatchObject([{ mode: 'ranked', matchedAt: [] }]);
});

test('a link to play asks before its new run ends the waiting one', async ({ page }) => {
  const cards = await startAndMatchTwice(page);
  await open(page, 'rankings/');
  await page.getByRole('link', { name: 'Play a run' }).click();
  await confirm(page);
  expect(await layouts(page)).not.toEqual(cards);
  expect(await openRuns(page)).toMatchObject([{ matchedAt: [] }]);
});

test('two tabs on one run follow each other, so that no wrong pick is undone', async ({
  page,
  context,
}) => {
  await startAndMatchTwice(page);
  const other = await context.newPage();
  await open(other, '');
  await resumeLink(other).click();
  await pickWrong(other);
  await match(other, 3);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '5');
  await finish(page);
  expect((await stored(page, 'results')).runs).toMatchObject([{ wrongPicks: 1 }]);
});

test('Start leaves a daily deal waiting', async ({ page }) => {
  await open(page, 'daily/');
  await button(page, 'Start').click();
  await match(page, 2);
  const cards = await layouts(page);
  await open(page, '');
  await button(page, 'Start').click();
  await button(page, 'Leave').click();
  await confirm(page);
  await page.getByRole('link', { name: 'Resume the daily deal' }).click();
  await expectResumed(page, cards);
});
