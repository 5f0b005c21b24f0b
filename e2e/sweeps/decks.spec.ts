import { serve } from '#server/serve.ts';
import { list, PAIRS } from '../support/decks.ts';
import { look } from '../support/game.ts';
import { BUILT } from '../support/pages.ts';
import { expect, open, test } from '../support/site.ts';

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a deck is made, played and printed in the language of one visit', async ({ page }) => {
    const server = await serve({ folder: BUILT });
    await page.goto(`${server.url}de/help/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    await server.close();
    await open(page, `${server.url}de/decks/edit/`);
    await list(page).fill(PAIRS.join('\n'));
    await page.locator('a[href*="print/"]').click();
    await expect(page.locator('.sheet .card-words')).toHaveCount(13 * 4);
    await page.goBack();
    await page.locator('a[href*="practice/"]').click();
    await look(page);
  });
});
