import { findPair, gameAt, match } from '../tests/apps/dash/moves.ts';
import { centres, expectFigures, figures, gameOver, holdClocks } from './support/dash.ts';
import { pass, resume, runOutOfTime, start, tap, tile, tiles } from './support/dash.ts';
import {
  button,
  centreOf,
  confirm,
  expect,
  movableClock,
  open,
  test,
  touchTogether,
} from './support/site.ts';

const fresh = gameAt('classic', 1);
const [first, twin] = findPair(fresh);
const [, other] = findPair(fresh, false);
const third = [...fresh.round.cards.keys()].find((card) => ![first, twin, other].includes(card));

const cardsUp = (page) =>
  tiles(page, 'up').evaluateAll((all) => all.map(({ value }) => Number(value)));

const expectCardsUp = (page, cards) => expect.poll(() => cardsUp(page)).toEqual(cards);

test.describe('with the clocks held', () => {
  test.beforeEach(async ({ context, page }) => {
    await holdClocks(context);
    await resume(page, fresh);
  });

  test('a card pressed twice does not match itself, and the others give nothing away', async ({
    page,
  }) => {
    await tap(page, first, first);
    await expectFigures(page, { clicks: 1, pairs: 4, score: 0 });
    await expect(page.locator('[data-face]')).toHaveCount(1);
    await expect(tile(page, twin)).toHaveAccessibleName(`Card ${twin + 1}, face down`);
    const insides = await tiles(page, 'down').evaluateAll((all) =>
      all.map((card) => card.innerHTML),
    );
    expect(new Set(insides).size).toBe(1);
  });

  test('three quick presses leave the third card up, and no stale timeout turns it back', async ({
    page,
  }) => {
    await tap(page, first, other, third);
    await expectCardsUp(page, [third]);
    // Long enough for a real timeout to fire, which the held clocks would not stop.
    await page.waitForTimeout(900);
    await pass(page, 2000);
    await expectFigures(page, { time: 28, clicks: 3 });
    await expectCardsUp(page, [third]);
  });

  test('a wrong pair ignores a double tap and turns back by itself; two fingers match', async ({
    page,
  }) => {
    await tap(page, first, other, other);
    await expect(tiles(page, 'up')).toHaveCount(2);
    await pass(page, 800);
    await expect(tiles(page, 'up')).toHaveCount(0);
    const places = await centres(page);
    await touchTogether(page, [places[first], places[twin]]);
    await expectFigures(page, { clicks: 4, pairs: 3, score: 10 });
  });

  test('a match after the deadline does not count, even before the timer has ticked', async ({
    page,
  }) => {
    await tap(page, first);
    await tile(page, twin).evaluate((card) => {
      sessionStorage.setItem('passed', '30000');
      card.click();
    });
    await expect(gameOver(page)).toBeVisible();
    await expectFigures(page, { time: 0, clicks: 1, pairs: 4, score: 0 });
  });

  test('a reload resumes the game against the same deadline', async ({ page }) => {
    await tap(page, first, twin, other);
    await pass(page, 12_000);
    await page.reload();
    await expectFigures(page, { time: 18, clicks: 3, pairs: 3, score: 10 });
    await expectCardsUp(page, [other]);
    await page.goto('404.html');
    await pass(page, 18_000);
    await page.goBack();
    await expect(gameOver(page)).toBeVisible();
  });

  test('a press meant for a card does not answer a window that has just opened', async ({
    page,
  }) => {
    // The guard is a timeout: holding that too keeps the window "just opened".
    await page.evaluate(() => {
      const later = setTimeout;
      window.held = [];
      window.setTimeout = (run, ms) => (ms >= 500 ? window.held.push(run) : later(run, ms));
    });
    await tile(page, first).focus();
    await page.keyboard.down('Enter');
    await runOutOfTime(page);
    const { x, y } = await centreOf(button(page, 'Yes'));
    await page.touchscreen.tap(x, y);
    await page.keyboard.press('Space');
    await page.evaluate(() => window.held.forEach((run) => run()));
    await expect(button(page, 'Yes')).toBeFocused();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expect(gameOver(page)).toBeVisible();
    await page.keyboard.press('Enter');
    await expectFigures(page, { time: 30, clicks: 0 });
  });

  test('leaving asks first, while the timer runs on', async ({ page }) => {
    await button(page, 'Leave').tap();
    await expect(button(page, 'Keep playing')).toBeVisible();
    await pass(page, 26_000);
    await button(page, 'Keep playing').tap();
    await expectFigures(page, { time: 4 });
    await expect(page.getByText('Five seconds left!')).toBeAttached();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await button(page, 'Leave').tap();
    await expect(button(page, 'Keep playing')).toBeVisible();
    await runOutOfTime(page);
    await expect(page.getByRole('dialog')).toHaveCount(1);
  });
});

test('a double tap on Start Game turns no card, but a quick press elsewhere does', async ({
  context,
  page,
}) => {
  await holdClocks(context);
  await open(page, 'dash/');
  const box = await button(page, 'Start Game').boundingBox();
  const tapThere = () => page.touchscreen.tap(box.x + box.width / 4, box.y + box.height / 2);
  await tapThere();
  await expect(tiles(page, 'down')).toHaveCount(8);
  await pass(page, 200);
  await tapThere();
  await tap(page, 0);
  await expectCardsUp(page, [0]);
  await pass(page, 200);
  await tapThere();
  await expectFigures(page, { clicks: 2 });
});

test('a round that is won waits through a reload, and can be the last', async ({
  context,
  page,
}) => {
  await holdClocks(context);
  await resume(page, match(match(match(match(fresh)))));
  await pass(page, 600_000);
  await expect(button(page, 'Ready')).toBeFocused();
  await page.keyboard.press('Escape');
  await button(page, 'Keep playing').tap();
  // The question has an End game of its own.
  await expect(button(page, 'Ready')).toBeVisible();
  await button(page, 'End game').tap();
  await confirm(page);
  await expect(gameOver(page)).toBeVisible();
  await expect(page.getByText('1st place!')).toBeVisible();
});

test('neither a hidden tab nor sleep stops the timer, and a clock set back adds nothing', async ({
  page,
}) => {
  const shift = await movableClock(page);
  await start(page);
  await page.evaluate(() => {
    // A hidden tab gets no frames.
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await shift(-3_600_000);
  const { time } = await figures(page);
  await expect.poll(async () => (await figures(page)).time).toBeLessThan(time);
  await shift(30_000);
  await expect(gameOver(page)).toBeVisible();
});
