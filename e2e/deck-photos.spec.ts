import { readFile, truncate, writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { addPhotos, items, notice, photo, storedPhotos } from './support/decks.ts';
import { card, match } from './support/game.ts';
import {
  button,
  centreOf,
  confirm,
  expect,
  expectAccessible,
  open,
  stored,
  test,
} from './support/site.ts';

const photos = (count) => Promise.all(Array.from({ length: count }, (_, n) => photo(n)));

/** The only photo on show: its picture and metadata, and whether its corners are sky or ground, clockwise. */
async function shownPhoto(page) {
  const id = (await stored(page, 'decks')).decks[0].pictures[0][0].photo;
  await expect.poll(async () => (await storedPhotos(page))[id]).toBeDefined();
  const picture = sharp(Buffer.from((await storedPhotos(page))[id].split(',')[1], 'base64'));
  const pixels = await picture.clone().resize(16, 16).raw().toBuffer();
  const corners = [0, 15, 255, 240].map((at) => (pixels[3 * at + 2] > 200 ? 'sky' : 'ground'));
  return { ...(await picture.metadata()), corners, picture };
}

test('a sideways photo comes out upright and small, and what is no photo is named', async ({
  page,
}) => {
  await open(page, 'decks/edit/');
  const good = await photo(0, { width: 800, sideways: true });
  // On disk, because Playwright would take seconds to send 30 MB to the browser.
  const files = { notes: 'Buy milk', poster: '', good: good.buffer, again: good.buffer };
  const pathOf = (name) => test.info().outputPath(`${name}.jpg`);
  for (const [name, content] of Object.entries(files)) await writeFile(pathOf(name), content);
  await truncate(pathOf('poster'), 30_000_001);
  await addPhotos(page, Object.keys(files).map(pathOf), 1);
  await expect(notice(page, 'cannot read')).toContainText('notes.jpg');
  await expect(notice(page, '30 MB')).toContainText('poster.jpg');
  await expect(notice(page, 'already in')).toContainText('again.jpg');
  const whole = await shownPhoto(page);
  expect(whole).toMatchObject({
    width: 384,
    height: 384,
    corners: ['sky', 'sky', 'ground', 'ground'],
  });
  expect(whole.exif).toBeUndefined();

  await page.getByRole('textbox', { name: 'Name for Photo 1' }).fill('Oma');
  await button(page, 'Move and zoom Photo 1').click();
  await expect(button(page, 'Done')).toBeEnabled();
  await expectAccessible(page);
  await page.getByRole('slider', { name: 'Zoom' }).fill('5');
  const { x, y } = await centreOf(page.locator('canvas'));
  for (let drag = 0; drag < 4; drag++) {
    await page.mouse.move(x, y - 120);
    await page.mouse.down();
    await page.mouse.move(x, y + 120);
    await page.mouse.up();
  }
  await button(page, 'Done').click();
  await expect.poll(async () => (await shownPhoto(page)).corners).toEqual(Array(4).fill('sky'));
  expect(await items(page)).toEqual(['Photo 1 = Oma']);
  await expect(page.locator('[data-deck-link]')).toHaveCount(0);
});

test('a wide SVG goes in, and is zoomed out until it is whole', async ({ page }) => {
  await open(page, 'decks/edit/');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10">
    <path d="M0 0h40v10H0z" fill="blue"/><path d="M0 0h5v10H0z" fill="red"/></svg>`;
  await addPhotos(page, [{ name: 'a.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) }]);
  async function leftEdge() {
    const { picture } = await shownPhoto(page);
    const [red] = await picture
      .extract({ left: 25, top: 192, width: 1, height: 1 })
      .raw()
      .toBuffer();
    return red > 200 ? 'red' : 'blue';
  }
  expect(await leftEdge()).toBe('blue');
  await button(page, 'Move and zoom Photo 1').click();
  await expect(button(page, 'Done')).toBeEnabled();
  await page.getByRole('slider', { name: 'Zoom' }).press('Home');
  await button(page, 'Done').click();
  await expect.poll(leftEdge).toBe('red');
});

test('photos go through export, Clear all data and import unchanged', async ({ page }) => {
  await open(page, 'decks/edit/');
  await addPhotos(page, await photos(7));
  const all = async () => [await stored(page, 'decks'), await storedPhotos(page)];
  const before = await all();
  expect(Object.keys(before[1])).toHaveLength(7);

  await open(page, 'settings/');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export' }).click(),
  ]);
  await page.getByRole('button', { name: 'Clear' }).click();
  await confirm(page);
  await expect.poll(all).toEqual([null, {}]);
  await page.locator('[type="file"]').setInputFiles(await download.path());
  await expect(notice(page, '1 deck')).toBeVisible();
  expect(await all()).toEqual(before);

  await open(page, `practice/?deck=${before[0].decks[0].id}`);
  await button(page, 'Start').click();
  await match(page);
  // The game outlives its deck, photos and all.
  await open(page, 'decks/');
  await button(page, 'Delete').click();
  await confirm(page);
  await open(page, 'practice/');
  await page.getByRole('button', { name: /Resume/ }).click();
  await expect(card(page, 'next').locator('image[href^="blob:"]')).toHaveCount(3);
});

test('dropped photos go in, and deleting their deck removes them @desktop', async ({ page }) => {
  await open(page, 'decks/edit/');
  const files = (await photos(2)).map(({ buffer }) => [...buffer]);
  const dataTransfer = await page.evaluateHandle((contents) => {
    const dropped = new DataTransfer();
    for (const bytes of contents) dropped.items.add(new File([new Uint8Array(bytes)], 'a.jpg'));
    return dropped;
  }, files);
  await page.locator('textarea').dispatchEvent('drop', { dataTransfer });
  await expect.poll(async () => Object.keys(await storedPhotos(page))).toHaveLength(2);
  await expect(page.locator('progress')).toHaveCount(0);
  await open(page, 'decks/');
  await button(page, 'Delete').click();
  await confirm(page);
  await expect.poll(() => storedPhotos(page)).toEqual({});
});

test('with storage full, photos outlast a reload and go into the file, and leaving asks', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  async function savedFile(tab) {
    await button(tab, 'Share').click();
    const [download] = await Promise.all([
      tab.waitForEvent('download'),
      button(tab, 'Save as a file').click(),
    ]);
    return JSON.parse(await readFile(await download.path(), 'utf8'));
  }
  await open(page, 'decks/edit/');
  await addPhotos(page, await photos(2));
  await page.reload();
  await expect(notice(page, 'storage is full')).toContainText(/Photo 1.+Photo 2/);
  await expect(page.getByText('Saved on this device')).toHaveCount(0);
  await page.getByRole('link', { name: 'Your decks' }).click();
  await button(page, 'Stay').click();
  expect(Object.keys((await savedFile(page)).photos)).toHaveLength(2);
  await page.keyboard.press('Escape');

  // Another tab has the deck, but not its photos.
  const other = await context.newPage();
  await open(other, page.url());
  const lacking = await savedFile(other);
  await expect(notice(other, 'The file lacks')).toContainText(/Photo 1.+Photo 2/);
  await open(other, 'decks/');
  await expect(notice(other, 'Photos missing')).toContainText(/Photo 1.+Photo 2/);
  const buffer = Buffer.from(JSON.stringify(lacking));
  await other
    .locator('[type="file"]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/json', buffer });
  await expect(notice(other, 'The file lacks')).toContainText(/Photo 1.+Photo 2/);

  await page.getByRole('link', { name: 'Your decks' }).click();
  await expect(button(page, 'New deck')).toBeVisible();
});
