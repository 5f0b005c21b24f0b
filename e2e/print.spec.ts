import { expect, open, test } from './support/site.ts';

const PX_A_MM = 96 / 25.4;
const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

for (const [symbols, cards] of [
  [8, 57],
  [6, 31],
  [4, 13],
  [3, 7],
]) {
  test(`the deck of ${cards} prints at 85 mm, six to a page @desktop`, async ({ page }) => {
    await open(page, 'print/');
    await page.getByRole('radio', { name: `${symbols}` }).check();
    await expect(page.getByRole('button', { name: 'Print' })).toBeEnabled();
    await page.emulateMedia({ media: 'print' });
    const printed = await page.locator('.sheet .card').evaluateAll((all) =>
      all.map((card) => ({
        width: card.getBoundingClientRect().width,
        symbols: [...card.querySelectorAll('use')].map((use) => use.href.baseVal).sort(),
      })),
    );
    expect(new Set(printed.map((card) => card.symbols.join())).size).toBe(cards);
    for (const card of printed) {
      expect(card.width / PX_A_MM).toBeCloseTo(85, 1);
      expect(card.symbols).toHaveLength(symbols);
    }
    // A sheet too tall for its paper would spill onto a page of its own.
    for (const format of ['A4', 'Letter'])
      expect(pagesIn(await page.pdf({ format }))).toBe(Math.ceil(cards / 6));
  });
}
