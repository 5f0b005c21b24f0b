import { look, match, progress, symbol } from './support/game.ts';
import {
  button,
  centreOf,
  expect,
  expectAccessible,
  holdTimers,
  open,
  stored,
  test,
} from './support/site.ts';

async function start(page, symbols) {
  await open(page, 'practice/');
  await page.getByRole('radio', { name: `${symbols}` }).check();
  await button(page, 'Start').click();
}

for (const symbols of [3, 4, 6, 8]) {
  test(`${symbols} symbols a card, with no clock and nothing ranked`, async ({ page }) => {
    await start(page, symbols);
    const { current, next, answer } = await look(page);
    expect([current.length, next.length]).toEqual([symbols, symbols]);
    await expect(page.getByRole('timer')).toHaveCount(0);
    await holdTimers(page, 4000);
    await match(page, 1, 'touch');
    await expect(page.locator('.found')).toHaveText(answer.replace('-', ' '));
    await match(page, (await progress(page).getAttribute('aria-valuemax')) - 1, 'touch');
    await expect(page.getByRole('dialog')).toContainText('You found them all!');
    expect(await stored(page, 'results')).toBeNull();
    await expect.poll(() => stored(page, 'open-practice')).toMatchObject({ games: [] });
    await button(page, 'Play again').click();
    await expect(progress(page)).toHaveAttribute('aria-valuenow', '0');
  });
}

test('after ten seconds a hint can be asked for', async ({ page }) => {
  await page.clock.install();
  await start(page, 4);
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
  await expect(button(page, 'Hint')).toBeDisabled();
});

test('the name of a found symbol gives way to the task again', async ({ page }) => {
  await start(page, 4);
  const release = await holdTimers(page, 4000);
  const [answer] = await match(page);
  await expect(page.locator('.found')).toHaveText(answer.replace('-', ' '));
  await release();
  await expect(page.locator('.found')).toHaveText('Find the one on both cards');
});
