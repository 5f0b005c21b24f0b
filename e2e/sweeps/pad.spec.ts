import { evening, NAMES, openGame } from '../support/pad.ts';
import { PAD_SCREENS } from '../support/pad-screens.ts';
import { button, expect, expectAccessible, open, overflow, store, test } from '../support/site.ts';

async function show(page, name, folder = '') {
  const [route, values, opener] = PAD_SCREENS[name];
  await store(page, values);
  await open(page, `${folder}pad/${route}`);
  if (!opener) return;
  await page.locator(opener).click();
  await expect(page.locator('.pad-sheet, .pad-player-rows, .pad-season-editor')).toBeVisible();
}

/** What sticks out of the screen sideways, other than in a table or a row that scrolls. */
const stickingOut = (page) =>
  page.locator('body :not(svg *, table, table *, .confetti *, .pad-views *)').evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        return width > 1 && (left < 0 || right > document.documentElement.clientWidth);
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );

test.use({ reducedMotion: 'reduce' });

for (const name of Object.keys(PAD_SCREENS)) {
  test(`${name} is accessible, and fits six long names in German at 320 px`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await show(page, name, 'de/');
    expect(await stickingOut(page)).toEqual([]);
    expect((await overflow(page)).x).toBe(0);
    if (['play', 'results'].includes(name)) {
      for (const row of await page.locator('[data-player]').all()) {
        await expect(row).toBeInViewport({ ratio: 0.99 });
      }
    }
    if (name === 'guess')
      await expect(page.locator('[aria-current]')).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);

    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    expect(await stickingOut(page)).toEqual([]);
  });
}

test('the dark theme is accessible @desktop', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const name of ['guess', 'scores', 'table', 'final']) {
    await show(page, name, 'hr/');
    await expectAccessible(page);
  }
});

test('the player whose turn it is, is scrolled into view', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await show(page, 'play');
  await button(page, 'Take back').click();
  await expect(page.locator('[aria-current]')).toBeInViewport({ ratio: 0.99 });
  await page.reload();
  await expect(page.locator('[aria-current]')).toBeInViewport({ ratio: 0.99 });
});

/** The texts in the score table that do not fit their cell. */
const cutInSheet = (page) =>
  page
    .locator('.pad-sheet :is(td, th) b')
    .evaluateAll((figures) =>
      figures
        .filter((figure) => figure.scrollWidth > figure.closest('td, th').clientWidth)
        .map((figure) => figure.textContent),
    );

test('the score table fits four at 360 px, and else scrolls with a fade', async ({ page }) => {
  const fade = () =>
    page.locator('.pad-sheet').evaluate((table) => {
      const { content, height } = getComputedStyle(table, '::after');
      return content === 'none' ? 0 : Math.round(parseFloat(height) / table.clientHeight);
    });
  await page.setViewportSize({ width: 360, height: 640 });
  await openGame(
    page,
    ['Alexander Müller', 'Alexander Meier', 'Cleo', 'Dora'],
    evening(4).slice(0, 14),
  );
  await button(page, 'Scores').click();
  await page.reload();
  await expect(button(page, 'Correct round 14')).toBeInViewport({ ratio: 1 });
  for (const name of ['Müller', 'Meier', 'Dora']) {
    await expect(page.locator('thead').getByText(name)).toBeInViewport({ ratio: 0.99 });
  }
  expect(await fade()).toBe(0);

  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await expect.poll(fade).toBe(1);
  expect(await cutInSheet(page)).toEqual([]);
  await page.locator('.scroller').evaluate((scroller) => scroller.scrollTo(9999, 0));
  await expect(button(page, 'Correct round 1')).toBeInViewport({ ratio: 0.99 });
});

test('the score table prints whole, dark on white', async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 400 });
  await openGame(page, NAMES.slice(0, 5), evening(5));
  await button(page, 'Scores').click();
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  const hidden = await page
    .locator('.pad-overlay, .pad-overlay :has(table)')
    .evaluateAll((boxes) =>
      boxes.map((box) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth),
    );
  expect(hidden).toEqual([0, 0, 0, 0]);
  await expect(page.locator('.pad-sheet tbody tr')).toHaveCount(12);
  await expect(page.locator('.pad-sheet')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});
