import {
  evening,
  expectStage,
  expectTurn,
  finalRows,
  heading,
  hint,
  NAMES,
  next,
  openGame,
  reload,
  roundsOf,
  row,
  stepBy,
  storedGame,
  storedSetup,
  unhurried,
} from './support/pad.ts';
import { button, centreOf, confirm, expect, open, store, test } from './support/site.ts';

const THREE = NAMES.slice(0, 3);
const TWO_ROUNDS = roundsOf('1 0 1 / 1 0 0', '2 1 0 / 2 0 0');

test('a double tap on the main button skips no step, player or stage', async ({ page }) => {
  await store(page, storedSetup(THREE));
  await open(page, 'pad/setup/?step=1');
  const session = await page.context().newCDPSession(page);
  // The taps carry their own times, so a busy machine cannot stretch the gap between them.
  async function doubleTap() {
    await expect(next(page)).toBeEnabled();
    await page.waitForTimeout(310);
    const touchPoints = [await centreOf(next(page))];
    const first = Date.now() / 1000 - 0.005;
    for (const timestamp of [first, first + 0.12]) {
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints,
        timestamp,
      });
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
    }
  }

  await doubleTap();
  await expect(heading(page)).toHaveText('Where are they sitting?');
  await store(page, storedGame(THREE, []));
  await open(page, 'pad/game/');
  for (const name of ['Ben', 'Cleo', 'Ann']) {
    await doubleTap();
    await expectTurn(page, name);
  }
  for (const stage of ['play', 'results']) {
    await doubleTap();
    await expectStage(page, stage);
  }
});

test('a second press meant for Finish game starts no rematch', async ({ page }) => {
  const rounds = evening(6);
  await openGame(page, NAMES, rounds.slice(0, 9), { stage: 'results', open: rounds[9] });
  await expect(next(page)).toBeEnabled();
  await next(page).focus();
  // Timers fire in order, so a busy machine cannot put the second press after the guard's end.
  await next(page).evaluate(async (main) => {
    const later = new Promise((resolve) => setTimeout(resolve, 700));
    main.click();
    await later;
    main.click();
  });
  await expectStage(page, 'final');
  await expect(next(page)).toBeFocused();
  await button(page, 'Rematch').click();
  await expectStage(page, 'deal');
});

test.describe(() => {
  test.beforeEach(({ context }) => unhurried(context));

  test('with three cards, 1 is forbidden after 1 and 1, and nothing after 2 and 2', async ({
    page,
  }) => {
    await openGame(page, THREE, TWO_ROUNDS, { stage: 'guess' });
    async function raiseBoth() {
      for (const name of ['Ann', 'Ben']) {
        await stepBy(page, name, 1);
        await next(page).click();
      }
    }
    await raiseBoth();
    await expect(hint(page)).toHaveText('Cleo may not guess 1');
    await expect(next(page)).toBeEnabled();
    await stepBy(page, 'Cleo', 1);
    await expect(next(page)).toBeDisabled();

    await button(page, 'Take back').click();
    await button(page, 'Take back').click();
    await raiseBoth();
    await expect(hint(page)).toHaveText('Nothing is forbidden');
    await next(page).click();
    await expect(page.getByText('2 over')).toBeVisible();
  });

  test('tricks that do not add up keep the round open, and say by how many', async ({ page }) => {
    const open = { guesses: [2, 2, 1], tricks: [2, 2, 1] };
    await openGame(page, THREE, TWO_ROUNDS, { stage: 'results', open });
    await expect(hint(page)).toHaveText('2 tricks too many');
    await expect(next(page)).toBeDisabled();
    await expect(row(page, 'Ann')).toContainText('70 + 40 = 110');
    await stepBy(page, 'Ann', -2);
    await expect(row(page, 'Ann')).toContainText('70 − 20 = 50');
    await stepBy(page, 'Ben', -1);
    await expect(hint(page)).toHaveText('1 trick missing');
    await expect(next(page)).toBeDisabled();
    await stepBy(page, 'Cleo', 1);
    await next(page).click();
    await expect(page.getByText('Round 4 of 20')).toBeVisible();
  });

  test('an earlier round is corrected, and play goes on where it was', async ({ page }) => {
    await openGame(page, THREE, TWO_ROUNDS, { stage: 'guess', turn: 1 });
    await button(page, 'Scores').click();
    await button(page, 'Correct round 1').click();
    await stepBy(page, 'Cleo', -1);
    await expect(next(page)).toBeDisabled();
    await stepBy(page, 'Ann', -1);
    await reload(page);
    await next(page).click();
    await button(page, 'Save correction').click();
    await expectTurn(page, 'Ben');
    await button(page, 'Scores').click();
    await expect(page.getByRole('rowheader')).toHaveText([/Cleo.* 40$/, /Ann.* 30$/, /Ben.* 10$/]);
  });

  test('two joint winners are both named, and an early end can be taken back', async ({ page }) => {
    await openGame(page, THREE, roundsOf('0 0 0 / 0 1 0'));
    await button(page, 'Scores').click();
    await button(page, 'End game early').click();
    await confirm(page);
    expect(await finalRows(page)).toEqual([
      ['Ann', 20, 1],
      ['Cleo', 20, 1],
      ['Ben', -10, 3],
    ]);
    await expect(heading(page)).toHaveText('Ann and Cleo win!');
    await expect(page.locator('[data-player]')).toContainText(['Gold', 'Gold', 'Silver']);
    await expect(button(page, 'Scores')).toBeFocused();
    await button(page, 'Take back').click();
    await expect(heading(page)).toHaveText('Ben deals');
  });

  test('the same game in two tabs follows each move of either', async ({ page, context }) => {
    await openGame(page, THREE, TWO_ROUNDS);
    const other = await context.newPage();
    await open(other, 'pad/game/');
    await next(page).click();
    await expectTurn(other, 'Ann');
    await stepBy(other, 'Ann', 2);
    await next(other).click();
    await expectTurn(page, 'Ben');
    await expect(row(page, 'Ann').locator('output')).toHaveText('2');
  });

  test('the keyboard is never left without a focus @desktop', async ({ page }) => {
    await openGame(page, THREE, [], { stage: 'play' });
    await expect(next(page)).toBeEnabled();
    await next(page).press('Enter');
    await expect(button(page, 'One trick fewer for Ben')).toBeFocused();
    for (const key of ['Tab', 'Enter', 'Enter']) await page.keyboard.press(key);
    await expect(button(page, 'One trick more for Ben')).toBeFocused();
    await expect(row(page, 'Ben').locator('output')).toHaveText('1');

    await openGame(page, THREE, [], { stage: 'guess' });
    await button(page, 'Take back').press('Enter');
    await expect(button(page, 'Take back')).toBeDisabled();
    await page.keyboard.press('Enter');
    await expectStage(page, 'deal');
    await expect(button(page, 'Take back')).toBeFocused();
    await expect(button(page, 'Take back')).toHaveJSProperty('disabled', false);
  });

  test('the screen stays awake through a visit to another app, until the end', async ({ page }) => {
    await page.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        const lock = { released: false, release: async () => (lock.released = true) };
        window.locks.push(lock);
        return lock;
      };
    });
    const held = () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
    const rounds = evening(6);
    await openGame(page, NAMES, rounds.slice(0, 9), { stage: 'results', open: rounds[9] });
    await expect.poll(held).toBe(1);
    await page.evaluate(() => {
      window.locks[0].released = true;
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect.poll(held).toBe(1);
    await button(page, 'Finish game').click();
    await expect.poll(held).toBe(0);
  });

  test('a damaged round is marked, with a notice, and can be entered again', async ({ page }) => {
    await openGame(page, THREE, [{ guesses: 'soon' }, TWO_ROUNDS[1]]);
    await expect(page.locator('[data-notice]')).toContainText('damaged');
    await expect(page.getByText('1 of 1 correct')).toHaveCount(2);
    await button(page, 'Scores').click();
    await expect(page.getByText('Not recorded')).toHaveCount(3);
    await button(page, 'Correct round 1').click();
    await next(page).click();
    await stepBy(page, 'Ben', 1);
    await next(page).click();
    await button(page, 'Scores').click();
    await expect(page.getByRole('rowheader').first()).toHaveText(/Ann.* 60$/);
  });
});
