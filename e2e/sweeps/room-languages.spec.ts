import { layouts } from '../support/game.ts';
import { folderOf } from '../support/pages.ts';
import { codeOf, member, skipCountdown, takePoints, test, winner } from '../support/room.ts';
import { expect, hydrated } from '../support/site.ts';

const PLAYERS = { ar: 'يوسف', uk: 'Олена', en: 'Ann' };

async function enter(page, address, locale) {
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForURL((url) => url.pathname === `/${folderOf(locale)}room/`);
  await hydrated(page);
  await page.getByRole('textbox').first().fill(PLAYERS[locale]);
  await page.locator('main .primary').click();
  await expect(member(page, PLAYERS[locale])).toBeVisible();
}

/** Where each symbol lies, from the left edge of the first. */
const placesOn = (page) =>
  page.locator('[data-symbol]').evaluateAll((targets) =>
    targets.map((target) => {
      const across = target.getBoundingClientRect().x - targets[0].getBoundingClientRect().x;
      return [target.dataset.symbol, Math.round(across)];
    }),
  );

test('an Arabic, a Ukrainian and an English device play to one table', async ({ cleanPage }) => {
  const pages = [];
  let address = `${folderOf('ar')}room/`;
  for (const locale of Object.keys(PLAYERS)) {
    const page = await cleanPage({ locale, viewport: { width: 390, height: 664 } });
    await page.clock.install();
    await enter(page, address, locale);
    await expect(page.locator('html')).toHaveAttribute('lang', locale);
    // The others follow the host's Arabic link, and each gets their browser's language.
    if (locale === 'ar') address += `?code=${await codeOf(page)}`;
    pages.push(page);
  }
  const [arabic, ukrainian, english] = pages;
  const tiles = await arabic.locator('[data-room-code] b').all();
  expect((await tiles[0].boundingBox()).x).toBeLessThan((await tiles[4].boundingBox()).x);

  await arabic.locator('.room-start .primary').click();
  await skipCountdown(...pages);
  for (const page of [arabic, ukrainian]) {
    expect(await layouts(page)).toEqual(await layouts(english));
    expect(await placesOn(page)).toEqual(await placesOn(english));
  }
  await takePoints(ukrainian, PLAYERS.uk, 0, 1, arabic, english);
  await takePoints(arabic, PLAYERS.ar, 0, 5, ukrainian, english);
  for (const page of pages) {
    await expect(winner(page, PLAYERS.ar)).toBeVisible();
    await expect(member(page, PLAYERS.uk)).toHaveAttribute('data-score', '1');
  }
});
