import { readFileSync } from 'node:fs';
import { encodeHandIn } from '#recognizer/rules/hand-in-code.ts';
import {
  button,
  confirm,
  expect,
  expectAccessible,
  open,
  overflow,
  store,
  test,
} from './support/site.ts';

const sample = JSON.parse(readFileSync('tests/apps/recognizer/samples/room-games-1.json', 'utf8'));
const [race] = sample.games;
const row = (page, name) => page.locator(`[data-report-row="${name}"]`);
const rows = (page) => page.locator('[data-report-row]');

/** An earlier room, with more players than fit on a printed page. */
const crowded = Array.from({ length: 6 }, (_, number) => ({
  ...race,
  code: 'HJKLM',
  openedAt: 1000,
  number,
  deck: 8,
  startedAt: 600 + number,
  scores: Array.from({ length: 60 }, (_, id) => ({
    ...race.scores[1],
    id,
    name: `Pupil ${60 - id}`,
    place: id + 1,
  })),
  absent: [],
}));

test.use({ viewport: { width: 320, height: 568 } });

test('a report follows the tab that hosts, and saves as one file', async ({ page, context }) => {
  await open(page, 'decks/');
  await page.getByRole('link', { name: 'Reports' }).click();
  await expect(page.getByText('No reports yet')).toBeVisible();

  const host = await context.newPage();
  await store(host, { 'room-games': { ...sample, games: [race] } });
  await expect(row(page, 'Željko')).toContainText('5/9');
  await expect(row(page, 'Cy')).toContainText('absent');
  await expect(row(page, 'Cy')).not.toContainText('0');
  await store(host, { 'room-games': sample });
  await expect(row(page, 'Ann')).toContainText(/left.*9\/9.*0:14\.82.*absent/);
  await host.close();
  await expectAccessible(page);

  const saving = page.waitForEvent('download');
  await button(page, 'Save as CSV').click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toContain('Ann,1,1,9,1,left,');
});

test('an older report is chosen, printed whole and deleted', async ({ page }) => {
  await store(page, { 'room-games': { ...sample, games: [...crowded, ...sample.games] } });
  await open(page, 'reports/?report=elsewhere&grid=hidden');
  await button(page, 'Show who missed what').waitFor();
  await expect(page.locator('.report-grid')).toHaveCount(0);
  await expect(page.getByText('not on this device')).toBeVisible();
  await expect(rows(page)).toHaveCount(3);

  await page.locator('nav button', { hasText: 'HJKLM' }).click();
  await page.locator('thead .player button').click();
  await page.reload();
  await expect(rows(page)).toHaveCount(60);
  await expect(rows(page).nth(9)).toHaveAttribute('data-report-row', 'Pupil 10');
  expect((await overflow(page)).x).toBe(0);

  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.locator('.actions:visible, .report-paste:visible')).toHaveCount(0);
  await expect(row(page, 'Pupil 1').locator('bdi')).toHaveCSS('color', 'rgb(23, 18, 31)');
  expect((await overflow(page)).x).toBe(0);
  await page.emulateMedia({ media: 'screen' });

  await page.locator('.actions .danger').click();
  await expect(page.locator('dialog')).toContainText(/HJKLM.*60 players, 6 games/);
  await confirm(page);
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByText('not on this device')).toBeHidden();
});

const WORDS = ['dog', 'cat', 'horse', 'cow', 'pig', 'sheep', '<b>goat</b>'];
const homework = {
  id: 7,
  setAt: 2e12,
  title: 'Farm',
  kind: 'practice',
  deck: { name: '', items: WORDS.map((word, n) => [word, `Tier ${n}`]), isPlane: false },
  isSetHere: true,
};

const handIn = (name, places, more) =>
  `reports/#hand-in=${encodeHandIn({
    homework: 7,
    name,
    pupil: 1,
    tryNumber: 1,
    kind: 'practice',
    finishedAt: 2e12,
    elapsedMs: 30_000,
    wrongPicks: places.length,
    itemCount: 7,
    missed: places.map((place) => ({ place, instead: 5 })),
    ...more,
  })}`;

async function paste(page, ...replies) {
  await page.getByRole('textbox', { name: 'Paste' }).fill(replies.join('\n[9:41] Mum: '));
  await button(page, 'Add').click();
}

test('one paste says what became of each hand-in, and what needs another lesson', async ({
  page,
}) => {
  const receipts = page.locator('[data-receipts] li');
  await open(page, 'reports/');
  await paste(page, handIn('Ann', [2, 6]));
  await expect(page.locator('.notice.waiting')).toContainText(/1 hand-in is waiting.*Ann/);

  await store(page, { homework: { version: 1, homework: [homework] }, 'room-games': sample });
  await open(page, handIn('Bo', [6]));
  await expect(rows(page)).toHaveCount(2);
  await expect(page).toHaveURL(/reports\/\?report=hw-7$/);

  const others = Array.from({ length: 60 }, (_, n) => handIn(`Pupil ${n}`, []));
  const [cut, stray] = [handIn('Cy', [1]).slice(0, -6), handIn('Di', [], { homework: 8 })];
  await paste(page, handIn('Bo', [6]), handIn('Ann', [], { tryNumber: 2 }), cut, stray, ...others);
  await expect(receipts).toHaveText([
    /^61 hand-ins added to “Farm”.*Ann.*Pupil 59/,
    /^1 hand-in was already in “Farm”.*Bo/,
    /^1 hand-in is for homework that this device does not know.*Di/,
    /^1 hand-in is cut short.*Cy/,
  ]);
  await expect(rows(page)).toHaveCount(62);
  await expect(row(page, 'Ann')).toContainText(/5\/7 Try 1.*7\/7 Try 2/);
  await expect(page.locator('[data-hard-item]')).toHaveText([
    /<b>goat<\/b>.*2 of 62 missed.*sheep/,
    /horse.*1 of 62 missed/,
  ]);
  await page.locator('.report-grid').scrollIntoViewIfNeeded();
  await expect(page.getByRole('img', { name: /^Missed: <b>goat/ })).toHaveCount(2);
  expect((await overflow(page)).x).toBe(0);

  await expectAccessible(page);

  await button(page, 'Play the hardest').click();
  await button(page, 'Set as homework').click();
  await expect(page.locator('nav li')).toHaveCount(3);
  await page.locator('dialog').getByRole('button', { name: 'Close' }).click();
  await page.getByRole('link', { name: 'Practise' }).click();
  await expect(page).toHaveURL(/practice\/.*#deck=/);
});

test.describe('in Arabic', () => {
  test.use({ locale: 'ar' });

  test('a miss stands under the item that was missed', async ({ page }) => {
    await store(page, { 'room-games': sample });
    await open(page, 'ar/reports/');
    const grid = page.locator('.report-grid');
    await grid.scrollIntoViewIfNeeded();
    const miss = await grid.locator('tr', { hasText: 'Ann' }).locator('.missed').boundingBox();
    const goat = await grid.getByTitle('goat').boundingBox();
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    expect(Math.abs(miss.x - goat.x)).toBeLessThan(goat.width / 2);
  });
});
