import {
  evening,
  expectStage,
  finalRows,
  heading,
  NAMES,
  playRound,
  reload,
  setUp,
  totalsOf,
  unhurried,
} from './support/pad.ts';
import { blockStorage, button, confirm, expect, fillStorage, open, test } from './support/site.ts';

test.beforeEach(({ context }) => unhurried(context));
test.use({ reducedMotion: 'reduce' });

async function playOut(page, names, pauseIn) {
  const rounds = evening(names.length);
  for (const [index, round] of rounds.entries()) {
    await playRound(page, names, index + 1, round, pauseIn(index + 1));
  }
  const rows = await finalRows(page);
  expect(Object.fromEntries(rows)).toEqual(totalsOf(names, rounds));
  return rows;
}

async function reloadWhenReady(page) {
  await reload(page);
  await page.waitForFunction(() => !document.querySelector('[data-next]').disabled);
}

for (const seats of [3, 6]) {
  test(`${seats} players play a whole game, with a reload on every kind of screen`, async ({
    page,
  }) => {
    test.slow();
    const names = NAMES.slice(0, seats);
    await setUp(page, names, reloadWhenReady);
    const [[winner]] = await playOut(page, names, (number) =>
      number === 4 ? reloadWhenReady : undefined,
    );
    await expect(heading(page)).toHaveText(`${winner} wins!`);
    await expect(page.getByRole('img', { name: 'Totals by round' })).toBeVisible();
    await reload(page);

    await button(page, 'Rematch').click();
    await expect(page.getByText(`Round 1 of ${60 / seats}`)).toBeVisible();
    await open(page, 'pad/history/');
    await expect(page.locator('summary')).toHaveText([new RegExp(`^${winner} wins!`)]);
  });
}

const goHome = (page) => page.getByRole('link', { name: 'Score pad', exact: true }).click();

async function visitAndGoHome(page, name) {
  await page.getByRole('link', { name }).click();
  await page.waitForURL(new RegExp(`/pad/${name}/`, 'i'));
  await goHome(page);
}

async function visitHomeAndReload(page, detour) {
  await goHome(page);
  await expect(button(page, 'Continue game')).toBeVisible();
  await visitAndGoHome(page, detour);
  await button(page, 'Continue game').click();
  await expectStage(page, /./);
  await reloadWhenReady(page);
}

test('with storage blocked, a whole game is played, with a notice', async ({ page, context }) => {
  test.slow();
  await blockStorage(context);
  const onceMidRound = async () => {
    if (await page.locator('[aria-current]').count()) await visitHomeAndReload(page, 'Help');
  };
  await setUp(page, NAMES);
  await playOut(page, NAMES, (number) => (number === 2 ? onceMidRound : undefined));
  await expect(page.locator('[data-notice]')).toContainText('nothing will be kept');
});

test('with storage full, a game reaches its end, and says it was not saved', async ({ page }) => {
  await page.goto('404.html');
  await fillStorage(page);
  const names = NAMES.slice(0, 3);
  const [round] = evening(3);
  await setUp(page, names);
  await playRound(page, names, 1, round);
  await visitHomeAndReload(page, 'History');
  await button(page, 'Scores').click();
  await button(page, 'End game early').click();
  await confirm(page);
  expect(Object.fromEntries(await finalRows(page))).toEqual(totalsOf(names, [round]));
  await expect(page.locator('[data-notice]')).toContainText('not saved');
  await visitAndGoHome(page, 'History');
  await expect(page.getByRole('heading', { name: 'Last game' })).toBeVisible();
});
