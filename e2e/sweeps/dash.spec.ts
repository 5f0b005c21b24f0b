import { newGame } from '#dash/rules/game.ts';
import { cardSize } from '#dash/rules/shape.ts';
import { FOLDERS } from '../support/pages.ts';
import { clear, gameAt, match, miss } from '../../tests/apps/dash/moves.ts';
import { GUARD_MS, pass, resume } from '../support/dash.ts';
import { expect, expectAccessible, open, overflow, test } from '../support/site.ts';

const SCREENS = [
  [320, 568],
  [568, 320],
  [360, 640],
  [667, 375],
  [844, 390],
  [700, 700],
  [768, 1024],
  [1440, 900],
];

/** What is off the screen, too small or overlapping, among the cards and figures. */
function misfits(page) {
  return page.evaluate(() => {
    const boxOf = (element) => element.getBoundingClientRect();
    const cards = [...document.querySelectorAll('[data-tile]')].map(boxOf);
    const status = boxOf(document.querySelector('.status'));
    const figures = [...document.querySelectorAll('[data-stat], .to-beat span')].map(boxOf);
    const within = (a, b) =>
      a.left >= b.left && a.top >= b.top && a.right <= b.right && a.bottom <= b.bottom;
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const boxes = [...cards, status];
    return [
      ...boxes.filter((box) => !within(box, screen) || Math.min(box.width, box.height) < 44),
      ...boxes.filter((box) => boxes.some((other) => other !== box && meet(box, other))),
      ...figures.filter((box) => !within(box, status)),
    ];
  });
}

const doubleText = (page) =>
  page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));

// The clock runs, because axe needs timers. The rounds used here last over a minute.
test.beforeEach(({ context }) => context.clock.install());

test('the largest board fits every screen, also with doubled text @desktop', async ({ page }) => {
  await resume(page, gameAt('twist', 12), 'de/dash/');
  for (const text of ['normal', 'doubled']) {
    if (text === 'doubled') await doubleText(page);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      expect(await misfits(page), `${width}×${height}, ${text} text`).toEqual([]);
      expect(await overflow(page)).toEqual({ x: 0, y: 0 });
    }
  }
});

const byTurns = newGame({
  mode: 'classic',
  seed: 7,
  startedAt: 1,
  turns: { names: ['Maximiliane Alexandra', '', 'Bo', 'Cy'], pairs: 12, first: 0 },
});

test('four players and their largest board fit every screen @desktop', async ({ page }) => {
  await resume(page, byTurns, 'de/dash/');
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    expect(await misfits(page), `${width}×${height}`).toEqual([]);
  }
});

test('a card with words is as large as the deal takes it to be @desktop', async ({ page }) => {
  for (const game of [byTurns, ...[1, 3, 5, 8, 10, 12].map((round) => gameAt('classic', round))]) {
    await resume(page, game);
    await page.locator('.dash-board').evaluate((board) => board.classList.add('with-words'));
    for (const [width, height] of [...SCREENS, [390, 664], [820, 1180], [1920, 1080]]) {
      await page.setViewportSize({ width, height });
      const real = await page.locator('[data-tile]').first().boundingBox();
      const promised = cardSize(game.round.cards.length, { width, height });
      const where = `${game.round.pairs} pairs at ${width}×${height}`;
      // Words leave 16% of the card free, and so can spare a few.
      expect.soft(real.width / promised.width, where).toBeGreaterThan(0.95);
      expect.soft(real.height / promised.height, where).toBeGreaterThan(0.95);
    }
  }
});

test('every colour word fits the smallest card at 11 px or more', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const folder of FOLDERS) {
    // Round 7 deals every word. Its cards are shrunk to those of the largest board.
    await resume(page, clear(gameAt('twist', 7)), `${folder}dash/`);
    const words = await page.locator('.dash-board').evaluate(async (board) => {
      await document.fonts.ready;
      board.style.setProperty('--across', '6');
      board.style.setProperty('--lines', '7');
      return [...board.querySelectorAll('.word')].map((word) => ({
        text: word.textContent,
        size: parseFloat(getComputedStyle(word).fontSize),
        spare: word.parentElement.clientWidth - word.offsetWidth,
      }));
    });
    expect(words).toHaveLength(10);
    expect(words.filter(({ size, spare }) => size < 11 || spare < 1)).toEqual([]);
  }
});

for (const [colorScheme, folder] of [
  ['light', ''],
  ['dark', 'hr/'],
]) {
  test(`axe finds nothing on any screen, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await resume(page, clear(gameAt('twist', 6)), `${folder}dash/`);
    await expect(page.locator('dialog .primary')).toBeEnabled();
    await expectAccessible(page);

    await resume(page, miss(match(match(gameAt('twist', 10)))), `${folder}dash/`);
    await expectAccessible(page);
    // The last five seconds' colours, which would be over before axe is.
    await page.locator('.dash-timer').evaluate((timer) => timer.classList.add('hurry'));
    await expectAccessible(page);

    await pass(page, 600_000);
    await pass(page, GUARD_MS);
    await expect(page.locator('dialog .primary')).toBeEnabled();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await page.getByRole('radio').last().check();
    await expectAccessible(page);

    await page.locator('a[href$="dash/help/"]').click();
    await expect(page.locator('.lesson')).toHaveCount(4);
    await expectAccessible(page);

    for (const game of [miss(match(byTurns)), clear(byTurns)]) {
      await resume(page, game, `${folder}dash/`);
      await expectAccessible(page);
    }
  });
}

test('the page ships only its own language', async ({ page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  await open(page, 'hr/dash/');
  const shipped = (await Promise.all(scripts)).join('') + (await page.content());
  expect(shipped).toContain('Kraj igre');
  expect(shipped).not.toMatch(/Game Over|Spiel vorbei/);
});
