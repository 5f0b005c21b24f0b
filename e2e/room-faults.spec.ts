import { HOST_GONE_MS } from '../src/apps/recognizer/rules/room/limits.ts';
import { encode, USUAL_SETUP } from '../src/apps/recognizer/rules/room/protocol.ts';
import { range } from '../src/lib/list.ts';
import { serve } from '../src/server/serve.ts';
import {
  finishRace,
  hello,
  newCode,
  openRoom as openUnseen,
  proxyTo,
} from '../tests/server/rooms/client.ts';
import { card, look, match, progress } from './support/game.ts';
import { BUILT } from './support/pages.ts';
import {
  codeOf,
  join,
  knock,
  member,
  nameBox,
  notice,
  openRoom,
  say,
  takePoints,
  tapSocket,
  winner,
} from './support/room.ts';
import { button, confirm, expect, open, stored, test } from './support/site.ts';

/** By key, since a quick second click on the same spot is taken for a double tap. */
const submit = (page, name = 'Join') => button(page, name).press('Enter');

test('a seat outlasts a cut connection, a reload and a second tab', async ({
  page,
  context,
  server,
}) => {
  const line = await proxyTo(server.url);
  const [ann] = await openUnseen(server, 'Ann');
  await join(page, ann.code, 'Bo', line.url);
  const boAsSeen = ({ view }) => ({ ...view.members[1], ...view.game.lanes[1] });

  ann.start({ kind: 'race' });
  await match(page, 2);
  await ann.until((device) => boAsSeen(device).score === 2);
  line.cut();
  await expect(notice(page, 'Connection lost')).toBeVisible();
  await ann.until((device) => boAsSeen(device).isAway);
  await match(page, 2);
  await expect(progress(page)).toHaveAttribute('aria-valuenow', '4');
  line.mend();
  await ann.until((device) => boAsSeen(device).score === 4);
  await expect(notice(page, 'Connection lost')).toHaveCount(0);
  const pair = await look(page);
  await page.reload();
  expect(await look(page)).toEqual(pair);

  ann.send({ type: 'end' });
  ann.start();
  await expect(page.getByRole('timer')).toHaveCount(0);
  await takePoints(page, 'Bo', 0, 1);
  await open(page, line.url);
  await page.getByRole('link', { name: 'Back to your room' }).click();
  await expect(member(page, 'Bo')).toHaveAttribute('data-score', '1');

  const tab = await context.newPage();
  await open(tab, `${line.url}room/?code=${ann.code}`);
  await button(tab, 'Play here as Bo').click();
  await takePoints(tab, 'Bo', 1, 2);
  await expect(notice(page, 'moved to another tab')).toBeVisible();
  await nameBox(page).fill('Cy');
  await button(page, 'Join').click();
  await expect(page.getByText('You’re watching')).toBeVisible();
  await expect(card(page, 'current')).toHaveCount(0);

  await button(tab, 'Leave').click();
  await confirm(tab);
  await expect(button(tab, 'Open a room')).toBeVisible();
  await expect
    .poll(async () => (await stored(tab, 'open-rooms')).games.map(({ name }) => name))
    .toEqual(['Cy']);
  line.close();
});

test('a guest takes over from a vanished host, and is told of a restarted server', async ({
  page,
}) => {
  let skipped = 0;
  const first = await serve({ folder: BUILT }, { now: () => Date.now() + skipped });
  const [ann] = await openUnseen(first, 'Ann');
  await join(page, ann.code, 'Bo', first.url);
  ann.start({ kind: 'race' });
  await match(page);
  ann.socket.terminate();
  await expect(member(page, 'Ann')).toHaveAttribute('data-away');
  await expect(button(page, 'End the game')).toHaveCount(0);
  skipped = HOST_GONE_MS;
  await match(page);
  await button(page, 'End the game').click();
  await confirm(page);
  await expect(winner(page, 'Bo')).toBeVisible();

  await first.close();
  await expect(notice(page, 'Connection lost')).toBeVisible();
  const second = await serve({ folder: BUILT }, { port: first.port });
  await expect(notice(page, 'The server was restarted')).toBeVisible();
  await expect(button(page, 'Save the table')).toBeVisible();
  await second.close();
  await button(page, 'Open a room').click();
  await expect(notice(page, 'cannot be reached')).toBeVisible();
});

test('every refusal has its words, while the next room plays on', async ({ page }) => {
  const server = await serve(
    { folder: BUILT },
    { mostRooms: 2, mostAMinute: { open: 3, join: 300 } },
  );
  const [racer] = await openUnseen(server, 'Racer');
  const [host, ...crowd] = await openUnseen(server, ...range(40).map((n) => `Player ${n}`));
  racer.start({ kind: 'race', cardCount: 50 });
  const tryAgain = async (words, name = 'Join') => {
    await submit(page, name);
    await expect(notice(page, words)).toBeVisible();
  };
  await tapSocket(page);

  await open(page, `${server.url}room/?code=abc`);
  await expect(notice(page, 'five letters or digits')).toBeVisible();
  await page.getByRole('textbox', { name: 'Room code' }).fill(newCode());
  await tryAgain('Give your name');
  await nameBox(page).fill('Bo');
  await tryAgain('no room with this code');
  await tryAgain('as many rooms as it can take', 'Open a room');
  await tryAgain('too many tries', 'Open a room');

  await knock(page, host.code, 'player 0', server.url);
  await expect(notice(page, 'full')).toBeVisible();
  host.send({ type: 'remove', id: crowd[0].id });
  await crowd[0].refusal();
  await tryAgain('name is taken');
  await nameBox(page).fill('Bo');
  for (const isLocked of [true, false]) {
    host.send({ type: 'lock', isLocked });
    await host.until(({ view }) => view.isLocked === isLocked);
    if (isLocked) await tryAgain('locked');
  }
  const racing = finishRace(racer, 9000);
  const comeIn = () => submit(page).then(() => codeOf(page));
  await comeIn();

  await say(page, encode({ type: 'start', setup: USUAL_SETUP, seed: 1 }));
  await expect(notice(page, 'Only the host')).toBeVisible();
  const asAnother = encode({ type: 'press', id: host.id, game: 1, step: 0, symbol: 'cat', ms: 1 });
  for (const [text, words] of [
    ['{', 'did not understand'],
    [asAnother, 'did not understand'],
    ['x'.repeat(16_001), 'too big'],
  ]) {
    await say(page, text);
    await expect(notice(page, words)).toBeVisible();
    await comeIn();
  }
  const returned = page.waitForEvent('websocket');
  await say(page, ...Array(45).fill(encode({ type: 'lobby' })));
  await returned;
  await expect(notice(page, 'Connection lost')).toHaveCount(0);
  host.send({ type: 'remove', id: host.view.members.at(-1).id });
  await expect(notice(page, 'has removed you')).toBeVisible();

  await racing;
  expect(racer.view.result.placings).toMatchObject([{ score: 49 }]);
  expect([host.reason, host.view.game]).toEqual([undefined, null]);
  await server.close();
});

test('a page that is too old or too new for the server says which', async ({ page }) => {
  let v = 2;
  await page.routeWebSocket(/rooms/, (socket) =>
    socket.onMessage(() => socket.send(JSON.stringify({ v, type: 'refused', reason: 'version' }))),
  );
  await knock(page, newCode(), 'Bo');
  await expect(notice(page, 'too old for the server')).toBeVisible();
  await expect(button(page, 'Reload')).toBeVisible();
  v = 0;
  await submit(page);
  await expect(notice(page, 'too new for the server')).toBeVisible();
});

test('the host removes a player, locks the room and hands it over', async ({ page, server }) => {
  const code = await openRoom(page, 'Ann');
  const [bo, cy] = [
    await hello(server, code, 'join', 'Bo'),
    await hello(server, code, 'join', 'Cy'),
  ];
  await member(page, 'Bo').getByRole('button').click();
  await confirm(page);
  expect(await bo.refusal()).toBe('removed');
  await page.getByRole('switch', { name: 'Lock' }).check();
  await cy.until(({ view }) => view.isLocked);
  await member(page, 'Cy').getByRole('button').click();
  await button(page, 'Make host').click();
  await expect(page.getByText('Waiting for Cy to start')).toBeVisible();
});
