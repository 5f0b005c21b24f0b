import { dayAt } from '#lib/day.ts';
import { almostFinished, look } from './support/game.ts';
import { button, centreOf, expect, expectAccessible, open, store, test } from './support/site.ts';

test.use({ viewport: { width: 390, height: 664 } });

const way = (page, name) => page.getByRole('link', { name: new RegExp(`^${name}`) });

test('somebody who comes back sees what is theirs at once, and nothing moves for it', async ({
  page,
}) => {
  const boxes = () =>
    page
      .locator('.menu-games > a, .start > .primary')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  await open(page, '');
  await page.evaluate(() => document.fonts.ready);
  const atFirstVisit = await boxes();

  await store(page, {
    choices: { version: 1, name: 'Ann', cards: 10 },
    'open-runs': { version: 2, runs: [almostFinished()] },
    'homework-tries': {
      version: 1,
      tries: [{ homework: 1, pupil: 1, name: 'Ben', startedAt: Date.now(), finishedAt: 1 }],
    },
    ladder: { version: 1, climbs: [{ name: 'Ann', beaten: 1, startedAt: 1 }] },
    due: { version: 1, players: [{ name: 'Ann', days: [[0, 12]] }] },
    daily: { version: 2, days: [{ day: dayAt(Date.now()), name: 'Ann', finished: true }] },
  });
  await open(page, '');
  await page.evaluate(() => document.fonts.ready);
  for (const name of [
    'Resume your run',
    'Hand in the homework',
    'Together Next: ',
    'Learn 12 due',
    'Today Played today. 1-day streak',
  ])
    await expect(way(page, name)).toBeInViewport({ ratio: 1 });
  expect(await boxes()).toEqual(atFirstVisit);
  await expectAccessible(page);

  await way(page, 'Learn').click();
  await way(page, 'Practice with pictures').click();
  expect((await look(page)).current).toHaveLength(4);
});

test('a tap on the cards teaches the rule', async ({ page }) => {
  await open(page, '');
  const lesson = page.locator('.menu-lesson');
  async function tap(isShared) {
    const [mine, other] = await lesson
      .locator('.card')
      .evaluateAll((cards) =>
        cards.map((card) => [...card.querySelectorAll('use')].map((use) => use.href.baseVal)),
      );
    const href = mine.find((each) => other.includes(each) === isShared);
    const { x, y } = await centreOf(lesson.locator(`use[href="${href}"]`).first());
    await page.touchscreen.tap(x, y);
  }
  await tap(false);
  await expect(lesson.getByRole('status')).toContainText('Only one card has that');
  await tap(true);
  await expect(lesson.getByRole('status')).toContainText('Now find the next one');
  await expect(lesson.locator('circle')).toHaveCount(0);
  await tap(true);
  await expect(lesson.getByRole('status')).toContainText('That is the whole game');
});

test('every link of the menu is a full finger high', async ({ page }) => {
  await open(page, '');
  const heights = await page
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.getBoundingClientRect().height));
  expect(heights.length).toBeGreaterThanOrEqual(8);
  expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
});

test('the name field says when it is full', async ({ page }) => {
  await open(page, '');
  const [field, hint] = [page.getByRole('textbox'), page.getByText('at most 24 characters')];
  await field.fill('a'.repeat(23));
  await expect(hint).toHaveCount(0);
  await field.pressSequentially('bc');
  await expect(hint).toBeVisible();
  await field.blur();
  await expect(field).toHaveValue(`${'a'.repeat(23)}b`);
});

test('Start is on the first screen of the smallest phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, '');
  await expect(button(page, 'Start')).toBeInViewport({ ratio: 1 });
});
