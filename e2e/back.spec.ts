import { decksOf, PAIRS } from './support/decks.ts';
import { button, expect, goInHistory, hydrated, open, store, test } from './support/site.ts';

const settled = (page) => page.waitForFunction(() => !history.state?.layer);

test('Back closes a dialog, which leaves no step behind however it closes', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  const chooser = page.locator('.deck-choice-open');
  await store(page, { decks: decksOf({ Words: PAIRS }) });
  await open(page, 'decks/edit/?deck=Words');
  await button(page, 'Play together').press('Enter');
  await dialog.getByRole('link', { name: /Match & Dash/ }).press('Enter');
  await page.waitForURL(/dash\//);
  await hydrated(page);

  await chooser.press('Enter');
  await goInHistory(page, -1);
  await expect(dialog).toHaveCount(0);
  await page.goForward();
  await settled(page);

  await chooser.press('Enter');
  await page.reload();
  await hydrated(page);
  await settled(page);

  await chooser.press('Enter');
  await dialog.locator('[data-topic]').first().press('Enter');
  await expect(dialog).toHaveCount(0);
  await settled(page);
  await expect(page).toHaveURL(/dash\/\?topic=/);

  await page.goBack();
  await expect(page).toHaveURL(/decks\/edit\//);
  await page.goForward();
  await expect(page).toHaveURL(/dash\/\?topic=/);
});
