import { serve } from '#server/serve.ts';
import { match } from '../support/game.ts';
import { goOffline, openEach, playRun } from '../support/offline.ts';
import { BUILT, ENGLISH_PAGES } from '../support/pages.ts';
import { button, expect, open, test } from '../support/site.ts';
import { take } from '../support/table.ts';

// A language that the site lacks, so that a challenge's page stays in that of its address.
test.use({ serviceWorkers: 'allow', locale: 'fi-FI' });

test('the whole site works offline after one visit to the help', async ({ page }) => {
  const server = await serve({ folder: BUILT });
  await goOffline(page, server);
  await openEach(page, server, BUILT, ENGLISH_PAGES);
  await page.goto(`${server.url}de//`);
  await expect(page).toHaveURL(server.url);

  await page.evaluate(() => localStorage.clear());
  await playRun(page, server);
  for (const mode of ['daily', 'practice']) {
    await open(page, `${server.url}${mode}/`);
    await button(page, 'Start').click();
    await match(page);
  }
  await open(page, `${server.url}party/`);
  await button(page, 'Start').click();
  await take(page, 'seat-1');
});
