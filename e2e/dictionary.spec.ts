import { newDeck, notice } from './support/decks.ts';
import { card, look, match } from './support/game.ts';
import { button, expect, open, test } from './support/site.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const drawings = (page) =>
  page
    .locator('[data-item] [data-drawing]')
    .evaluateAll((faces) => faces.map(({ dataset }) => dataset.drawing));

test('four presses lead from the menu to farm animals against their Spanish names', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await open(page, '');
  expect(fetched.filter((url) => url.includes('dictionary'))).toEqual([]);

  await link(page, 'Learn').click();
  await page.locator('[data-topic="farm-animals"]').click();
  await page.getByRole('radio', { name: 'Spanish' }).check();
  await expect(page).toHaveURL(/topic=farm-animals&words=es/);
  await link(page, 'Practise').click();

  await look(page);
  const [pictures, words] = [card(page, 'current'), card(page, 'next')];
  await expect(words.getByRole('button').first()).toHaveAccessibleName(/^(el|la) /);
  const used = await pictures
    .locator('xpath=..')
    .locator('use')
    .evaluateAll((all) => all.map((use) => !!document.querySelector(use.getAttribute('href'))));
  expect(used).toEqual([true, true, true, true]);
  await match(page);
  await page.reload();
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '1');
});

test('a set-up takes a topic, mixes in another, and opens with them again', async ({ page }) => {
  await open(page, 'party/');
  await page.getByRole('button', { name: /^Deck / }).click();
  await page.locator('[data-topic="fruit"]').click();
  await page.getByRole('combobox', { name: 'Words in' }).selectOption('de');
  await expect(page).toHaveURL(/words=de/);
  await page.getByRole('combobox', { name: 'Mix with' }).selectOption('vegetables');
  await expect(page).toHaveURL(/topic=fruit%2Cvegetables&words=de/);
  await open(page, 'party/');
  await expect(button(page, 'Deck Fruit, Vegetables')).toBeVisible();
  await expect(page.getByRole('combobox', { name: 'Words in' })).toHaveValue('de');

  await open(page, 'party/?topic=dragons');
  await expect(notice(page, 'no such topic')).toBeVisible();
});

test('a pasted list gets its pictures in one press, and each can be changed', async ({ page }) => {
  const clothes = ['die Hose', 'der Rock', 'das Kleid', 'Socken', 'der Schal', 'Gürtel', 'Mode'];
  await newDeck(page, clothes);
  await button(page, 'Add pictures').click();
  await expect(notice(page, '6 words got their pictures')).toContainText('Mode');
  expect(await drawings(page)).toEqual(['trousers', 'skirt', 'dress', 'sock', 'scarf', 'belt']);

  await button(page, 'Mode').click();
  await page.getByRole('searchbox').fill('Hut');
  await page.locator('dialog').getByRole('button', { name: 'hat', exact: true }).click();
  await page.getByRole('button', { name: 'die Hose', exact: true }).click();
  await page.getByRole('searchbox').fill('🩳');
  await page.locator('dialog').getByRole('button', { name: '🩳' }).click();
  await page.reload();
  await expect
    .poll(() => drawings(page))
    .toEqual(['skirt', 'dress', 'sock', 'scarf', 'belt', 'hat']);
  await expect(page.locator('[data-item="die Hose"] [data-face]')).toHaveText(['🩳', 'die Hose']);
  await expect(page.locator('textarea')).toHaveValue(clothes.join('\n'));
});
