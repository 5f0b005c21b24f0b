import { decksOf, PAIRS } from './support/decks.ts';
import { button, expect, expectAccessible, open, store, test } from './support/site.ts';

const PX_A_MM = 96 / 25.4;
const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] };

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

async function openPrint(page, query) {
  await open(page, `print/?${query}`);
  await expect(button(page, 'Print')).toBeEnabled();
}

async function printedCards(page) {
  await page.emulateMedia({ media: 'print' });
  const cards = await page.locator('.sheet .card').evaluateAll((all) =>
    all.map((card) => ({
      width: card.getBoundingClientRect().width,
      symbols: [...card.querySelectorAll('use')].map((use) => use.href.baseVal).sort(),
    })),
  );
  await page.emulateMedia({ media: null });
  return cards;
}

test('each built-in deck prints at 85 mm, six to a page @desktop', async ({ page }) => {
  await openPrint(page, '');
  for (const [symbols, count] of [
    [3, 7],
    [4, 13],
    [5, 21],
    [6, 31],
    [8, 57],
  ]) {
    await page.getByRole('radio', { name: `${symbols}` }).check();
    const printed = await printedCards(page);
    expect(new Set(printed.map((card) => card.symbols.join())).size).toBe(count);
    for (const card of printed) {
      expect(card.width / PX_A_MM).toBeCloseTo(85, 1);
      expect(card.symbols).toHaveLength(symbols);
    }
    for (const format of Object.keys(PAPERS))
      expect(pagesIn(await page.pdf({ format }))).toBe(Math.ceil(count / 6));
  }
});

/** As Safari before 18.2 does, which leaves the margins to the print dialog. */
const ignorePageRule = (page) =>
  page.evaluate(() => {
    for (const sheet of document.styleSheets) {
      for (const rule of sheet.cssRules) if (rule instanceof CSSPageRule) rule.style.cssText = '';
    }
  });

// Cards that were cut across sheets would fill each sheet to its end, and so take fewer.
for (const [size, shape] of [
  [85, 'round'],
  [60, 'square'],
]) {
  test(`whole cards of ${size} mm fill any paper, with any margins @desktop`, async ({ page }) => {
    await openPrint(page, `size=${size}&shape=${shape}`);
    await ignorePageRule(page);
    for (const [format, sides] of Object.entries(PAPERS)) {
      for (const [mm, landscape] of [
        [12.7, false],
        [12.7, true],
        [20, false],
        [20, true],
      ]) {
        const [across, down] = sides.map((side) => Math.floor((side - 2 * mm) / size));
        const margin = { top: `${mm}mm`, right: `${mm}mm`, bottom: `${mm}mm`, left: `${mm}mm` };
        const pages = pagesIn(await page.pdf({ format, landscape, margin }));
        expect(pages, `${format}, ${mm}, ${landscape}`).toBe(Math.ceil(57 / (across * down)));
      }
    }
  });
}

test('an own deck prints small with the games, and the address keeps that @desktop', async ({
  page,
}) => {
  await store(page, { decks: decksOf({ week: PAIRS }) });
  await openPrint(page, '');
  await page.getByRole('combobox', { name: 'Deck' }).selectOption('week');
  await page.getByRole('radio', { name: 'Square' }).check();
  await page.getByRole('radio', { name: 'Small' }).check();
  await page.getByRole('switch').check();
  await page.reload();
  await expect(page.getByRole('heading', { name: '13 cards on 2 sheets' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Square' })).toBeChecked();
  await expectAccessible(page);
  const words = await page.locator('.sheet text').allTextContents();
  expect(words).toEqual(expect.arrayContaining(['dog', 'Hund', '<b>x</b>']));
  expect((await printedCards(page))[0].width / PX_A_MM).toBeCloseTo(60, 1);
  expect(pagesIn(await page.pdf({ format: 'A4' }))).toBe(3);
});
