import {
  addPlayers,
  asked,
  EIGHT,
  expectStage,
  finalRows,
  key,
  press,
  row,
  stepBy,
  heading,
  listed,
  NAMES,
  next,
  reload,
  roundsOf,
  sheetOf,
  storedGame,
  storedSetup,
  THREE,
  unhurried,
} from './support/pad.ts';
import { button, confirm, expect, hydrated, open, store, stored, test } from './support/site.ts';

const QUESTIONS = ['Who are you playing with?', 'Where are they sitting?', 'Is this correct?'];
const DAY_MS = 86_400_000;

test.beforeEach(({ context }) => unhurried(context));

async function expectStep(page, step) {
  await expect(heading(page)).toHaveText(QUESTIONS[step - 1]);
  await expect(page).toHaveURL(new RegExp(`/pad/setup/\\?step=${step}$`));
  await expect(page.getByRole('progressbar')).toHaveJSProperty('value', [33, 66, 100][step - 1]);
}

test.use({ reducedMotion: 'reduce' });

test('a step that is out of reach, or no step, goes to step 1, where a typed name counts', async ({
  page,
}) => {
  await store(page, storedSetup(['Ann', 'Ben']));
  await open(page, 'pad/setup/?step=3');
  await expectStep(page, 1);
  await expect(next(page)).toBeDisabled();
  await page.getByRole('textbox').fill('Cleo');
  await next(page).click();
  await expectStep(page, 2);
  await open(page, 'pad/setup/?step=x');
  await expectStep(page, 1);
  expect(await listed(page)).toEqual(THREE);
});

test('Back and Forward move between the steps and reset the scroll', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await store(page, storedSetup(NAMES));
  await open(page, 'pad/setup/?step=1');
  await next(page).click();
  await next(page).click();
  const main = page.getByRole('main');
  for (const [move, step] of [
    ['goBack', 2],
    ['goBack', 1],
    ['goForward', 2],
    ['goForward', 3],
  ]) {
    expect(await main.evaluate((box) => ((box.scrollTop = 50), box.scrollTop))).toBe(50);
    await page[move]();
    await expectStep(page, step);
    await expect(main).toHaveJSProperty('scrollTop', 0);
    expect(await listed(page)).toEqual(NAMES);
  }
});

test('a name is refused with the reason, and any script is welcome', async ({ page }) => {
  await open(page, 'pad/setup/');
  const refusal = page.getByRole('main').getByRole('alert');
  await addPlayers(page, ['  ']);
  await expect(refusal).toHaveText('Type a name first.');
  await addPlayers(page, ['Ann ', 'ann']);
  await expect(refusal).toHaveText('Ann is already playing.');
  await addPlayers(page, ['👩‍👩‍👧', 'שרה', 'محمد', '<b>Bo', '{name}', 'Gus']);
  await expect(refusal).toContainText('The 60-card game takes 6 players at most.');
  await expect(page.getByRole('textbox')).toBeFocused();
  await button(page, 'Remove محمد').click();
  await button(page, 'Add').click();
  await expect(page.getByRole('textbox')).toBeFocused();
  await reload(page);
  expect(await listed(page)).toEqual(['Ann', '👩‍👩‍👧', 'שרה', '<b>Bo', '{name}', 'Gus']);
});

test('the Enter that confirms an input method’s word adds nobody @desktop', async ({ page }) => {
  await open(page, 'pad/setup/');
  await page.getByRole('textbox').focus();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', {
    text: 'はな',
    selectionStart: 2,
    selectionEnd: 2,
  });
  await page.keyboard.press('Enter');
  await session.send('Input.insertText', { text: '花' });
  expect(await listed(page)).toEqual([]);
  await page.keyboard.press('Enter');
  expect(await listed(page)).toEqual(['花']);
});

test('a name typed before the scripts arrive is kept', async ({ page }) => {
  const { promise: typed, resolve } = Promise.withResolvers();
  await page.route('**/*.js', (route) => typed.then(() => route.continue()));
  await page.goto('pad/setup/', { waitUntil: 'commit' });
  await addPlayers(page, ['Ann']);
  await expect(button(page, 'Add')).toBeDisabled();
  resolve();
  await hydrated(page);
  await page.keyboard.press('Enter');
  expect(await listed(page)).toEqual(['Ann']);
});

test('earlier players are offered, seated by keyboard, and dealt in that order', async ({
  page,
}) => {
  const games = [sheetOf(THREE, roundsOf('1 0 1 / 1 0 0'))];
  await store(page, { 'pad:history': { version: 1, games } });
  await open(page, 'pad/');
  await button(page, 'Start new game').click();
  for (const name of THREE) await button(page, `Add ${name}`).click();
  await next(page).click();
  await expect(page.getByRole('button', { name: /Move (Ann up|Cleo down)/ })).toHaveCount(0);
  await button(page, 'Move Cleo up').press('Enter');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Move Cleo down')).toBeFocused();
  await next(page).click();
  await expect(page.locator('[data-player]')).toContainText([
    /Cleo\s*Dealing the pack/,
    /Ann\s*Guessing first/,
    'Ben',
  ]);

  await page.getByRole('switch', { name: 'Skip Deal and Play' }).check();
  await page.getByRole('switch', { name: 'Every second round' }).check();
  await next(page).click();
  await expectStage(page, 'guess');
  await expect(page.getByText('Cleo deals 1 card each.')).toBeVisible();
  await expect(page.getByText('Round 1 of 10')).toBeVisible();
  expect((await stored(page, 'pad:setup')).players).toEqual([]);

  await page.goBack();
  await button(page, 'Continue game').click();
  await expectStage(page, 'guess');
});

test('home offers a set-up only while it is unfinished and fresh', async ({ page }) => {
  await store(page, storedSetup(THREE, Date.now() - 29 * DAY_MS));
  await open(page, 'pad/setup/?step=2');
  await page.getByRole('link', { name: 'Score pad' }).click();
  await button(page, 'Continue game setup').click();
  await expectStep(page, 2);

  await open(page, 'pad/');
  await button(page, 'Start new game').click();
  await expect(asked(page)).toContainText('The set-up with Ann, Ben, and Cleo is cleared.');
  await confirm(page);
  await expectStep(page, 1);
  await hydrated(page);
  expect(await listed(page)).toEqual([]);

  await store(page, storedSetup(THREE, Date.now() - 31 * DAY_MS));
  await open(page, 'pad/');
  await expect(page.locator('footer button')).toHaveText(['Start new game']);
  expect((await stored(page, 'pad:setup')).players).toEqual([]);
});

test('a new game asks before it ends the one under way', async ({ page }) => {
  await store(page, storedGame(THREE, roundsOf('1 0 1 / 1 0 0')));
  await open(page, 'pad/');
  await button(page, 'Start new game').click();
  await expect(asked(page)).toContainText('The game of Ann, Ben, and Cleo ends in round 2 of 20.');
  await button(page, 'Keep it').click();
  await expect(button(page, 'Continue game')).toBeVisible();
  await button(page, 'Start new game').click();
  await confirm(page);
  await expectStep(page, 1);
  expect((await stored(page, 'pad:history')).games).toHaveLength(1);
});

test('Continue stays to refuse a typed name, also in a window 150 px high', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 150 });
  await store(page, storedSetup(THREE));
  await open(page, 'pad/setup/');
  await page.getByRole('textbox').click();
  await expect(page.getByRole('textbox')).toBeInViewport({ ratio: 0.9 });
  await page.getByRole('textbox').fill('ann');
  await next(page).click();
  await expect(page.getByRole('main').getByRole('alert')).toHaveText('Ann is already playing.');
  await expect(page.getByRole('textbox')).toBeFocused();
  await expectStep(page, 1);
  await page.getByRole('textbox').fill('Dora');
  await next(page).click();
  await expectStep(page, 2);
  expect(await listed(page)).toEqual([...THREE, 'Dora']);
});

test('eight play a game of their own, in which a miss scores its tricks', async ({ page }) => {
  await store(page, storedSetup(EIGHT));
  await open(page, 'pad/setup/');
  await page.getByRole('radio', { name: 'Oh Hell' }).check();
  await page.getByRole('radio', { name: 'Our own' }).check();
  await page.getByLabel('Largest hand').fill('1');
  await page.getByLabel('A trick, when wrong').fill('5');
  await page.getByLabel('Each trick off').clear();
  await page.keyboard.type('-2');
  for (const step of [1, 2, 3]) {
    await expectStep(page, step);
    await press(next(page));
  }
  await expectStage(page, 'deal');
  await press(next(page));
  for (const guess of Array(8).fill(0)) await press(key(page, guess));
  await press(next(page));
  await stepBy(page, 'Ben', 1);
  await expect(row(page, 'Ben')).toContainText('0 + 3 = 3');
  await press(next(page));
  expect((await finalRows(page)).slice(-2)).toEqual([
    ['Hana', 10, 1],
    ['Ben', 3, 8],
  ]);
  await expect(row(page, 'Ben')).toContainText('0 of 1 correct');
});
