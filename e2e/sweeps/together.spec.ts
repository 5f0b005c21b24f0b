import { deckFragment } from '#decks/link.ts';
import { range } from '#lib/list.ts';
import { hello } from '../../tests/server/rooms/client.ts';
import { card, look, match, symbol } from '../support/game.ts';
import {
  join,
  member,
  notice,
  openRoom,
  scan,
  skipCountdown,
  start,
  test,
  winner,
} from '../support/room.ts';
import {
  button,
  confirm,
  expect,
  expectAccessible,
  open,
  overflow,
  store,
} from '../support/site.ts';
import { aim, pointsTo, resume, take } from '../support/table.ts';

test('a display shows a class of thirty racing on the teacher’s words', async ({
  page: pupil,
  cleanPage,
  server,
}) => {
  const display = await cleanPage({ viewport: { width: 1920, height: 1080 }, isMobile: false });
  await display.clock.install();
  const deck = { name: 'Numbers', items: range(13).map((n) => [`word ${n}`, `Wort ${n}`]) };
  const code = await openRoom(display, 'Teacher', `room/${deckFragment(deck)}`);
  await display.getByRole('switch', { name: 'display' }).check();
  await expect(notice(display, 'Only this computer')).toContainText('npm run classroom');
  await button(display, 'Start').click();
  await expect(notice(display, 'Nobody is here to play')).toBeVisible();

  await pupil.setViewportSize({ width: 320, height: 568 });
  await join(pupil, code, 'Ann');
  await expect(pupil.getByText('Numbers')).toBeVisible();
  const others = await Promise.all(range(29).map((n) => hello(server, code, 'join', `Pupil ${n}`)));
  await expect(display.locator('[data-member]')).toHaveCount(31);
  expect(await scan(display)).toBe(`${server.url}room/?code=${code}`);
  expect([(await overflow(display)).y, (await overflow(pupil)).x]).toEqual([0, 0]);

  await start(display, 'Race');
  await skipCountdown(display, pupil);
  const { answer } = await look(pupil);
  await expect(symbol(pupil, 'current', answer)).toHaveAccessibleName(/^word \d+$/);
  await expect(symbol(pupil, 'next', answer)).toHaveAccessibleName(/^Wort \d+$/);
  others[0].find(1000);
  await match(pupil, 2);
  await expect(display.locator('[data-member]').first()).toHaveAttribute('data-member', 'Ann');
  await expect(display.locator('[data-member]').last()).toBeInViewport({ ratio: 1 });
  await expect(card(display, 'current')).toHaveCount(0);

  await button(display, 'End the game').click();
  await confirm(display);
  await expect(winner(pupil, 'Ann')).toBeVisible();
  await expect(button(pupil, 'Back to the lobby')).toBeInViewport({ ratio: 1 });
  await expectAccessible(pupil);
  await button(display, 'Back to the lobby').click();
  await expect(member(pupil, 'Ann')).toContainText('1 win');
  await expectAccessible(display);
});

test('a playing host makes teams, and is shown no more of the others’ misses than a guest', async ({
  page: host,
  server,
}) => {
  const code = await openRoom(host, 'Ann');
  const bo = await hello(server, code, 'join', 'Bo');
  await hello(server, code, 'join', 'Cy');
  await host.getByRole('combobox', { name: 'Teams' }).selectOption('2');
  for (const [name, team] of [
    ['Ann', 'Dogs'],
    ['Bo', 'Cats'],
    ['Cy', 'Cats'],
  ]) {
    await button(host, `Options for ${name}`).press('Enter');
    await button(host, team).press('Enter');
    await expect(host.locator(`[data-team="${team}"] [data-member="${name}"]`)).toBeVisible();
  }
  await expectAccessible(host);

  await button(host, 'Start').press('Enter');
  await skipCountdown(host);
  const { answer } = await look(host);
  const wrongPicks = [[answer, answer === 'cat' ? 'dog' : 'cat']];
  bo.send({ type: 'move', game: 1, round: 0, symbols: [], ms: 0, wrongPresses: 1, wrongPicks });
  await match(host);
  await expect(host.locator('[data-team="Dogs"]')).toHaveAttribute('data-value', '1');
  await button(host, 'End the game').click();
  await confirm(host);
  await expect(winner(host, 'Dogs')).toBeVisible();
  await expect(host.locator('[data-team="Cats"]')).toContainText('0 ÷ 2 = 0');
  await expect(host.locator('[data-hard-item]')).toHaveAttribute('data-missed', '1');
  await expect(host.locator('.room-misses')).not.toContainText(/\bBo\b/);
  await expect(host.locator('.room-misses .own')).toHaveCount(0);
  await expectAccessible(host);
});

test('a duel and its ending are accessible', async ({ page }) => {
  await resume(page, 'duel/', { names: ['Ann', 'Ben'], points: pointsTo(0, 0, 0, 0, 1) });
  await aim(page, 'current');
  await expectAccessible(page);
  await take(page, 'current');
  await expect(winner(page, 'Ann')).toBeVisible();
  await expectAccessible(page);
});

test('a set-up for four on a small phone is accessible', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await store(page, { 'party-choices': { version: 1, seatCount: 4, names: ['Ann', 'Ben'] } });
  await open(page, 'party/');
  await expect(button(page, 'Use 5 symbols a card')).toBeVisible();
  await expectAccessible(page);
});

test('a big screen, its set-up and its ending are accessible @desktop', async ({ page }) => {
  await open(page, 'party/?game=big-screen');
  await expectAccessible(page);
  await button(page, 'Start').click();
  await button(page, 'Reveal').press('Enter');
  await expectAccessible(page);
  for (const key of '22222') await page.keyboard.press(key);
  await expect(winner(page, 'Team 2')).toBeVisible();
  await expectAccessible(page);
});

test('a tournament’s bracket and podium are accessible', async ({ page }) => {
  await store(page, { 'tournament-choices': { version: 1, names: ['Ann', 'Ben', 'Cy'] } });
  await open(page, 'tournament/');
  await button(page, 'Start').click();
  for (const shown of [page.getByText('Game 2 of 2'), page.locator('[data-champion]')]) {
    await page.getByRole('button', { name: 'is absent' }).first().press('Enter');
    await page.locator('dialog [value="confirm"]').press('Enter');
    await expect(shown).toBeVisible();
    await expectAccessible(page);
  }
});
