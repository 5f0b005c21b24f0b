import { decksOf, PAIRS } from './support/decks.ts';
import { look, match, matchTheRest, pickWrong, progress, symbol } from './support/game.ts';
import {
  button,
  centreOf,
  expect,
  expectAccessible,
  pauseClock,
  open,
  store,
  stored,
  test,
} from './support/site.ts';

async function start(page, symbols) {
  await open(page, 'practice/');
  await page.getByRole('radio', { name: `${symbols}` }).check();
  await button(page, 'Start').click();
}

test('has no clock, names and speaks each find, and ranks nothing', async ({ page }) => {
  await store(page, { settings: { version: 1, sound: true } });
  await page.addInitScript(() => {
    window.said = [];
    const voices = [
      { lang: 'en-US', localService: false },
      { lang: 'en-GB', localService: true },
    ];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, lang }) => window.said.push([text, lang]);
  });
  await page.clock.install();
  await start(page, 3);
  const { current, next, answer } = await look(page);
  expect([current.length, next.length]).toEqual([3, 3]);
  await expect(page.getByRole('timer')).toHaveCount(0);
  // Left to its content, the bar has no width at all in WebKit.
  await expect(progress(page)).toHaveCSS('flex-grow', '1');
  await pauseClock(page);
  await match(page, 1, 'touch');
  await expect(page.locator('.found')).toHaveText(answer);
  expect(await page.evaluate(() => window.said)).toEqual([[answer, 'en-GB']]);
  await page.clock.fastForward(5000);
  await page.clock.resume();
  await expect(page.locator('.found')).toHaveText('Find the one on both cards');

  await matchTheRest(page);
  await expect(page.getByText('You found them all!')).toBeVisible();
  expect(await stored(page, 'results')).toBeNull();
  await expect.poll(() => stored(page, 'open-practice')).toMatchObject({ games: [] });
  await button(page, 'Play again').click();
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '0');
});

test('the deck is remembered and in the address, which comes first', async ({ page }) => {
  await open(page, 'practice/');
  await page.getByRole('radio', { name: '5' }).check();
  await expect(page).toHaveURL(/\?symbols=5$/);
  await open(page, 'practice/');
  await expect(page.getByRole('radio', { name: '5' })).toBeChecked();
  await open(page, 'practice/?deck=gone');
  await expect(page.locator('[data-notice]')).toContainText('not on this device');
  await open(page, 'practice/?symbols=6');
  await button(page, 'Start').click();
  expect((await look(page)).current).toHaveLength(6);
});

test('the wait on the set-up is no part of the first find or its hint', async ({ page }) => {
  await store(page, { decks: decksOf({ Words: PAIRS }) });
  await page.clock.install();
  await open(page, 'practice/?deck=Words');
  await expect(page.locator('.practice .board')).toBeAttached();
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await page.clock.fastForward(600_000);
  await button(page, 'Start').click();
  await look(page);
  await expect(button(page, 'Hint')).toBeDisabled();
  await match(page);
  await expect
    .poll(async () => (await stored(page, 'progress')).decks[0].latest[0])
    .toBeLessThan(600_000);
});

test('a round that starts under an open dialog closes it, and can be played', async ({ page }) => {
  await open(page, 'practice/');
  await page.getByRole('button', { name: /^Deck/ }).click();
  await button(page, 'Start').dispatchEvent('click');
  await expect(page.locator('dialog')).toHaveCount(0);
  await match(page);
  await page.reload();
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '1');
});

test('after ten seconds or two wrong picks a hint can be asked for', async ({ page }) => {
  await page.clock.install();
  await start(page, 8);
  const { answer } = await look(page);
  await expect(button(page, 'Hint')).toBeDisabled();
  await page.clock.fastForward(10_000);
  await button(page, 'Hint').click();
  expect(await centreOf(page.locator('.current .hint'))).toEqual(
    await centreOf(symbol(page, 'current', answer)),
  );
  await expectAccessible(page);
  await match(page);
  await expect(page.locator('.hint')).toHaveCount(0);
  await pickWrong(page);
  await expect(button(page, 'Hint')).toBeDisabled();
  await pickWrong(page);
  await expect(button(page, 'Hint')).toBeEnabled();
});

test('a list is practised at once, ends on what was missed, and falls due', async ({ page }) => {
  await store(page, { decks: decksOf({ Words: PAIRS }) });
  await page.clock.install();
  await open(page, 'decks/');
  await page.getByRole('link', { name: 'Practise' }).click();
  const { answer } = await look(page);
  await pickWrong(page);
  await page.reload();
  await matchTheRest(page, 13);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '12');
  await page.reload();
  await match(page);
  await expect(page.getByText('12 of 13 at the first press')).toBeVisible();
  await expect(page.locator('[data-missed-item]')).toHaveAttribute('data-missed-item', answer);
  await expect(page.getByText('Shaky: 13')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Practise this one').press('Enter');
  await expect(progress(page)).toHaveAttribute('aria-valuemax', '1');
  expect((await look(page)).answer).toBe(answer);
  await button(page, 'Leave').click();

  await page.clock.setSystemTime(Date.now() + 5 * 86_400_000);
  await open(page, '');
  await page.getByRole('link', { name: 'Learn 13 due' }).click();
  await expect(page.getByRole('link', { name: 'Words 13 due' })).toBeInViewport();
  await page.getByText('Every item').click();
  await expect(page.getByText('due now')).toHaveCount(13);
  await expectAccessible(page);
  await button(page, 'Reset progress').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Reset progress' }).press('Enter');
  await expect(page.getByText('13 due')).toHaveCount(0);
});

test('with sound on, a list’s languages are asked for once', async ({ page }) => {
  await store(page, {
    decks: decksOf({ Words: ['cat = Katze', 'apple = Apfel', 'fish = Fisch', ...PAIRS.slice(-4)] }),
    settings: { version: 1, sound: true },
  });
  await open(page, 'decks/');
  await page.getByRole('link', { name: 'Practise' }).click();
  await expect(page.getByLabel(/Katze.*and the like/)).toHaveValue('de');
  await page.getByLabel(/cat.*and the like/).selectOption('fr');
  await button(page, 'Start').press('Enter');
  await button(page, 'Leave').click();
  await open(page, 'decks/');
  await page.getByRole('link', { name: 'Practise' }).click();
  await look(page);
  expect((await stored(page, 'decks')).decks[0].languages).toEqual(['fr', 'de']);
});
