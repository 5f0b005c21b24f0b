import {
  evening,
  NAMES,
  openGame,
  roundsOf,
  sheetOf,
  storedGame,
  storedSetup,
} from './support/pad.ts';
import {
  button,
  confirm,
  expect,
  expectAccessible,
  open,
  overflow,
  store,
  test,
} from './support/site.ts';

const LONG_NAMES = [
  'Maximiliane-Charlotte W.',
  'W'.repeat(24),
  'Bartholomew Featherstone',
  'عبد الرحمن بن خالد الطويل',
  '🦊 Anastasija Kovačević',
  'Christopher-Alexander II',
];
const ROUNDS = evening(6);
const ONES = { guesses: [1, 1, 1, 1, 1, 1], tricks: [2, 1, 1, 1, 1, 1] };

const game = (closed, spot) => storedGame(LONG_NAMES, ROUNDS.slice(0, closed), spot);
const past = { 'pad:history': { version: 1, games: [sheetOf(LONG_NAMES, ROUNDS)] } };

/** Each kind of screen: its address, what is stored, and what to press. */
const SCREENS = {
  home: ['', game(5)],
  who: ['setup/', { ...storedSetup(LONG_NAMES.slice(0, 4)), ...past }],
  seating: ['setup/?step=2', storedSetup(LONG_NAMES)],
  summary: ['setup/?step=3', storedSetup(LONG_NAMES)],
  deal: ['game/', game(7)],
  guess: ['game/', game(5, { stage: 'guess', turn: 5, open: ONES })],
  play: ['game/', game(7, { stage: 'play', open: ONES })],
  results: ['game/', game(7, { stage: 'results', open: ONES })],
  scores: ['game/', game(9), 'header button'],
  final: ['game/', game(10)],
  history: ['history/', past, 'summary'],
  help: ['help/', {}],
};

async function show(page, name, folder = '') {
  const [route, values, opener] = SCREENS[name];
  await store(page, values);
  await open(page, `${folder}pad/${route}`);
  if (!opener) return;
  await page.locator(opener).click();
  await expect(page.locator('.score-table')).toBeVisible();
}

/** What sticks out of the screen sideways, other than in a table that scrolls. */
const stickingOut = (page) =>
  page.locator('body :not(svg *, table, table *, .confetti *)').evaluateAll((all) =>
    all
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        return width > 1 && (left < 0 || right > document.documentElement.clientWidth);
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );

test.use({ reducedMotion: 'reduce' });

for (const name of Object.keys(SCREENS)) {
  test(`${name} is accessible, and fits six long names in German at 320 px`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await show(page, name, 'de/');
    expect(await stickingOut(page)).toEqual([]);
    expect((await overflow(page)).x).toBe(0);
    if (['guess', 'play', 'results'].includes(name)) {
      for (const row of await page.locator('[data-player]').all()) {
        await expect(row).toBeInViewport({ ratio: 0.99 });
      }
    }
    await expectAccessible(page);

    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    expect(await stickingOut(page)).toEqual([]);
  });
}

test('the dark theme is accessible @desktop', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const name of ['who', 'guess', 'results', 'scores', 'final']) {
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

test('the score table scrolls under its names, with a fade only then', async ({ page }) => {
  const fade = () =>
    page.locator('.score-table').evaluate((table) => {
      const { content, height } = getComputedStyle(table, '::after');
      return content === 'none' ? 0 : Math.round(parseFloat(height) / table.clientHeight);
    });
  await openGame(page, NAMES, ROUNDS.slice(0, 2));
  await button(page, 'Scores').click();
  await expect(button(page, 'Correct round 1')).toBeInViewport({ ratio: 1 });
  expect(await fade()).toBe(0);

  await show(page, 'scores');
  await expect(button(page, 'Correct round 9')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Correct round 1')).not.toBeInViewport();
  await expect(page.getByRole('rowheader').first()).toBeInViewport({ ratio: 0.99 });
  expect(await fade()).toBe(1);
});

test('the history adds up each player’s games, and forgets one when asked', async ({ page }) => {
  const names = NAMES.slice(0, 3);
  const games = [
    sheetOf(names, roundsOf('1 0 1 / 1 0 0', '2 1 0 / 2 0 0'), 2),
    sheetOf(names, roundsOf('0 0 0 / 1 0 0'), 1),
  ];
  await store(page, { 'pad:history': { version: 1, games } });
  await open(page, 'pad/history/');
  const ann = page
    .getByRole('group', { name: 'Players' })
    .getByRole('row', { name: 'Ann' })
    .getByRole('cell');
  await expect(ann).toHaveText(['2', '1', '70', '67%']);

  for (const left of [1, 0]) {
    await page.locator('summary').last().click();
    await button(page, 'Delete game').click();
    await confirm(page);
    await expect(page.locator('summary')).toHaveCount(left);
  }
  await expect(page.getByText('No games yet')).toBeVisible();
  await expectAccessible(page);
});
