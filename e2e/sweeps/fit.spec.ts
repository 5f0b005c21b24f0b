import { look, pickWrong, queryOf, result } from '../support/game.ts';
import { button, expect, open, overflow, test } from '../support/site.ts';
import { aim, pointsTo, resume } from '../support/table.ts';

const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 844],
  [667, 375],
  [844, 390],
  [700, 700],
  [768, 1024],
  [1440, 900],
  [2560, 1440],
];

const boxes = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

/** Whether a box reaches into a card's circle by more than a corner's rounding. */
function covers(box, card) {
  const [x, y, radius] = [card.x + card.width / 2, card.y + card.height / 2, card.width / 2];
  return (
    Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom)) <
    radius - 3
  );
}

async function expectToFit(page, [width, height]) {
  await page.setViewportSize({ width, height });
  // A duel lays itself out by script, in the frame after a resize.
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  await expect.poll(() => overflow(page)).toEqual({ x: 0, y: 0 });
  const cards = await boxes(page, '[data-card]');
  const others = await boxes(
    page,
    '.screen :is(.button, .gauge, .reminder, .seat-label, .player-label, .tabletop-plate, .warning)',
  );
  for (const box of [...cards, ...others]) {
    expect(
      Math.min(box.left, box.top, width - box.right, height - box.bottom),
      `${width}×${height}`,
    ).toBeGreaterThanOrEqual(0);
  }
  expect(
    others.filter((box) => cards.some((card) => covers(box, card))),
    `${width}×${height}`,
  ).toEqual([]);
  const [one, other] = cards;
  expect(width > height ? other.left - one.right : one.top - other.bottom).toBeGreaterThan(0);
  // Together the cards span most of the long side, or each most of the short one.
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  expect(Math.max((2 * one.width) / long, one.width / short)).toBeGreaterThan(0.78);
  for (const target of await boxes(page, '[data-symbol]'))
    expect(target.width).toBeGreaterThanOrEqual(44);
}

for (const language of ['', 'de/']) {
  test(`/${language}play/ fits every screen without scrolling @both`, async ({ page }) => {
    await page.goto(`${language}play/?cards=50&seed=7`);
    for (const screen of SCREENS) {
      await pickWrong(page);
      await expectToFit(page, screen);
    }
  });
}

for (const mode of ['daily', 'duel', 'practice']) {
  test(`/${mode}/ fits every screen without scrolling`, async ({ page }) => {
    await open(page, `${mode}/`);
    await button(page, 'Start').click();
    await look(page);
    for (const screen of SCREENS) await expectToFit(page, screen);
  });
}

test('a result’s time keeps to one line on every screen', async ({ page }) => {
  await open(page, `results/?${queryOf(result(600_000))}`);
  const time = page.locator('[data-elapsed-ms]');
  await expect(time).toHaveText('10:00.00');
  for (const [width, height] of [...SCREENS, [730, 1000]]) {
    await page.setViewportSize({ width, height });
    const lines = await time.evaluate(
      (text) => text.offsetHeight / parseFloat(getComputedStyle(text).fontSize),
    );
    expect(lines, `${width}×${height}`).toBeLessThan(2);
  }
});

test('a table lies the same way round on a mirrored page', async ({ page }) => {
  await resume(page, 'party/', { names: ['Ann', 'Ben', 'Cy'], points: pointsTo(0) });
  await aim(page, 'seat-0');
  const pieces = () => boxes(page, '[data-card], [data-symbol], .tabletop-plate, .tabletop-leave');
  const before = await pieces();
  await page.evaluate(() => (document.dir = 'rtl'));
  expect(await pieces()).toEqual(before);
});
