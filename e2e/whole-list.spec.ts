import { range } from '#lib/list.ts';
import { startPractice } from './support/decks.ts';
import { card, look, match, matchTheRest } from './support/game.ts';
import {
  expectSamePair,
  join,
  openRoom,
  skipCountdown,
  start,
  takePoints,
  test,
} from './support/room.ts';
import { button, expect, open, store } from './support/site.ts';

function decks(word, count) {
  const items = range(count).map((n) => [`${word} ${n}`, `${n} ${word}`]);
  const notes = range(count).map((n) => `a note on ${n}`);
  const deck = { id: 'long', name: 'Long', changedAt: 1, words: '', pictures: [], items, notes };
  return { decks: { version: 2, decks: [deck] } };
}

const wordsOn = (page, word) => card(page, 'next').getByRole('button', { name: word });

test('practice shows a find’s note, and has an edit from its next round on', async ({ page }) => {
  await store(page, decks('old', 1000));
  await open(page, 'practice/?deck=long');
  await startPractice(page);
  await match(page);
  await expect(page.locator('.found')).toHaveText(/^old (\d+) = \1 olda note on \1$/);

  const before = await look(page);
  await store(page, decks('new', 16));
  await page.goBack();
  expect(await look(page)).toEqual(before);
  await matchTheRest(page);
  await button(page, 'Play again').press('Enter');
  await expect(wordsOn(page, 'new')).toHaveCount(4);
});

test('a room plays a list that is too long to send whole', async ({ page: host, cleanPage }) => {
  const guest = await cleanPage();
  await guest.clock.install();
  await store(host, decks('word', 1000));
  await join(guest, await openRoom(host, 'Ann', 'room/?deck=long'), 'Ben');
  await expect(host.getByText('1,000 items')).toBeVisible();
  await start(host, 'First to find');
  await skipCountdown(host, guest);
  await expect(wordsOn(guest, 'word')).toHaveCount(8);
  await takePoints(guest, 'Ben', 0, 2, host);
  await expectSamePair(host, guest);
});
