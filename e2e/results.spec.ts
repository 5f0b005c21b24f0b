import {
  finish,
  layouts,
  look,
  match,
  pickWrong,
  progress,
  queryOf,
  result,
  resultsOf,
} from './support/game.ts';
import {
  button,
  confirm,
  expect,
  expectAccessible,
  open,
  store,
  stored,
  test,
} from './support/site.ts';
import { translatePage } from './support/translate.ts';

const choices = { version: 1, name: 'Ann' };
const names = async (page) => (await stored(page, 'results')).runs.map(({ name }) => name);

test('results mark the wrong pick, open any pair, and one key plays again @desktop', async ({
  page,
}) => {
  await store(page, { choices });
  await page.goto('play/?cards=10');
  await match(page, 2);
  const { answer } = await look(page);
  await pickWrong(page);
  await finish(page);
  await expect(page.locator('.bands [aria-current]')).toHaveCount(1);
  await translatePage(page);
  await expect(page.getByRole('button', { name: /^Match \d/ })).toHaveCount(9);
  await page.getByRole('button', { name: /^Match 3.*Wrong: / }).click();
  await expect(page.locator('.matches .crossed')).toHaveCount(1);
  await expect(page.locator(`.matches .card use[href="#s-${answer}"]`)).toHaveCount(2);
  await page.getByRole('button', { name: /^Match 9/ }).click();
  await expect(page.locator('.matches .crossed')).toHaveCount(0);
  await open(page, 'results/');
  await expect(page.getByRole('button', { name: /^Match 3.*Wrong: / })).toBeVisible();

  await page.keyboard.press('r');
  await page.waitForURL(/play/);
  await look(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Leave this run?' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('R');
  await expect(page.getByRole('dialog', { name: 'Restart this run?' })).toBeVisible();
});

test('Enter plays again as the same player, and R restarts at once if that is set @desktop', async ({
  page,
}) => {
  await store(page, { choices: { version: 1, name: 'Bob' }, results: resultsOf(result(9000)) });
  await open(page, 'settings/');
  await page.getByRole('switch', { name: 'Restart without asking' }).check();
  await open(page, 'results/');
  await page.keyboard.press('Enter');
  await match(page);
  await expect(page.locator('.player-label')).toHaveText('Ann');
  const before = await layouts(page);
  await page.keyboard.press('r');
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '0');
  expect(await layouts(page)).not.toEqual(before);
});

test('Play again asks before it ends a run that waits', async ({ page }) => {
  await store(page, { choices, results: resultsOf(result(9000)) });
  await open(page, 'results/');
  await page.getByRole('link', { name: 'Play again' }).click();
  await match(page, 2);
  await page.goBack();
  await page.getByRole('link', { name: 'Play again' }).click();
  await button(page, 'Keep it').click();
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '2');
});

test('guesswork is ranked, but gets no cheers', async ({ page }) => {
  const blind = result(5400, { wrongPicks: 22 });
  await store(page, { results: resultsOf(result(15_000), blind) });
  await open(page, `results/?${queryOf(blind).replaceAll('&', '&amp;')}.`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Finished');
  await expect(page.locator('[data-personal-best]')).toHaveCount(1);
  await expect(page.locator('.confetti')).toHaveCount(0);
  await expect(page.getByText('0:15.00 flawless best')).toBeVisible();
});

test('a result can be reached from the rankings, given to another name, and removed', async ({
  page,
}) => {
  await store(page, { choices, results: resultsOf(result(9000), result(8000, { name: 'Bob' })) });
  await open(page, 'rankings/');
  await page.getByRole('link', { name: '0:09.00' }).click();
  const change = page.getByRole('button', { name: 'Change the name' });
  await change.click();
  await page.getByRole('textbox').fill('bob');
  await expectAccessible(page);
  await confirm(page);
  await expect(page.getByText('+1.00 s behind your best')).toBeVisible();
  expect(await names(page)).toEqual(['Bob', 'Bob']);

  await change.click();
  await button(page, 'Remove this result').click();
  await expect(page.getByRole('dialog')).toContainText('0:09.00 by Bob');
  await confirm(page);
  await page.waitForURL(/rankings/);
  expect((await stored(page, 'results')).runs).toMatchObject([{ elapsedMs: 8000 }]);
});
