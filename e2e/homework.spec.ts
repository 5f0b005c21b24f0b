import { serve } from '#server/serve.ts';
import { decksOf, list, PAIRS } from './support/decks.ts';
import {
  card,
  finish,
  layouts,
  look,
  matchTheRest,
  openRuns,
  pickWrong,
  progress,
} from './support/game.ts';
import { cached } from './support/offline.ts';
import { BUILT } from './support/pages.ts';
import { button, expect, expectAccessible, open, store, stored, test } from './support/site.ts';

const WORDS = PAIRS.slice(0, 9);

const attribute = (page, name) => page.locator(`[${name}]`).getAttribute(name);

async function startAs(page, name) {
  await page.getByRole('textbox', { name: /name/ }).fill(name);
  await expect(button(page, 'Start')).toBeEnabled();
  await button(page, 'Start').press('Enter');
  await card(page, 'next').waitFor();
}

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a list becomes homework, two pupils hand it in, and one paste makes the report', async ({
    page,
    context,
  }) => {
    const server = await serve({ folder: BUILT });
    await open(page, `${server.url}decks/edit/`);
    await cached(page);
    await server.close();

    await page.reload();
    await list(page).fill(WORDS.join('\n'));
    await button(page, 'Set as homework').click();
    await page.getByRole('textbox', { name: /Title/ }).fill('Class 5b');
    await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
    const link = await attribute(page, 'data-homework-link');

    const closed = await context.newPage();
    await open(closed, link);
    await expect(closed.getByRole('heading', { name: 'Class 5b' })).toBeVisible();
    await startAs(closed, 'Ann');
    await matchTheRest(closed, 3);
    await expect
      .poll(async () => (await stored(closed, 'open-homework'))?.games[0].matches)
      .toBe(3);
    await closed.close();

    const phone = await context.newPage();
    await open(phone, link);
    await startAs(phone, '<b>Ben</b>');
    const { answer } = await look(phone);
    await pickWrong(phone);
    await matchTheRest(phone);
    await expect(phone.locator('[data-missed-item]')).toHaveAttribute('data-missed-item', answer);
    const ben = await attribute(phone, 'data-hand-in-link');

    await button(phone, 'Back').press('Enter');
    await startAs(phone, 'Ann');
    await expect(progress(phone)).toHaveAttribute('aria-valuenow', '3');
    await matchTheRest(phone);
    const ann = await attribute(phone, 'data-hand-in-link');
    await phone.reload();
    await expect(button(phone, 'Hand in')).toBeVisible();
    await open(phone, server.url);
    await phone.getByRole('link', { name: 'Hand in the homework (Ann)' }).click();
    await button(phone, 'Hand in').press('Enter');
    await expect(phone.getByRole('textbox', { name: 'The link as text' })).toHaveValue(ann);
    await expectAccessible(phone);
    await button(phone, 'It’s handed in').press('Enter');
    await button(phone, 'Back').press('Enter');
    await expect(phone.getByRole('button', { name: /^Hand in/ })).toHaveText([/Ben/]);

    await open(phone, ann);
    await expect(phone.locator('[data-report-row]')).toHaveAttribute('data-report-row', 'Ann');
    await phone.close();

    await open(page, `${server.url}reports/`);
    const chat = `[16:02] Ann: ${ann}\n[16:05] Ben: ${ben.slice(0, -9)}\n[16:06] Ben: sorry! ${ben}.`;
    await page.getByRole('textbox', { name: /Paste/ }).fill(chat);
    await button(page, 'Add').press('Enter');
    await expect(page.locator('[data-report-row]')).toHaveCount(2);
    await expect(page.locator('[data-report-row="<b>Ben</b>"]')).toContainText('<b>Ben</b>');
    await expect(page.locator('[data-receipts] li', { hasText: /cut/ })).toContainText(
      '<b>Ben</b>',
    );
    const hardest = page.locator('[data-hard-item]').first();
    await expect(hardest).toHaveAttribute('data-missed', '1');
    await expect(hardest).toContainText(WORDS[Number(answer.split('-')[1])].split(' = ')[1]);
  });
});

test('a list against the clock sets a best time, and challenges a friend to its cards', async ({
  page,
  cleanPage,
}) => {
  await store(page, { decks: decksOf({ unit: WORDS }) });
  await open(page, 'clock/?deck=unit');
  await startAs(page, 'Ann');
  const cards = await layouts(page);
  await openRuns(page);
  await page.reload();
  expect(await layouts(page)).toEqual(cards);
  await expect(progress(page)).toHaveAttribute('aria-valuemax', '9');
  await finish(page);
  await expect(page.locator('[data-personal-best]')).toBeVisible();
  const link = await attribute(page, 'data-share-link');

  await page.getByRole('link', { name: 'Play again' }).press('Enter');
  await look(page);

  const friend = await cleanPage();
  await open(friend, link.slice(0, -9));
  await expect(friend.locator('[data-notice]')).toContainText('cut short');
  await friend.goto(link);
  await startAs(friend, 'Ben');
  expect(await layouts(friend)).toEqual(cards);
  await matchTheRest(friend);
  await expect(friend.locator('[data-rival]')).toHaveCount(2);
  expect(new URL(await attribute(friend, 'data-share-link')).hash).toBe(new URL(link).hash);
});
