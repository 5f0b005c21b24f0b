import jsQR from 'jsqr';
import sharp from 'sharp';
import { COUNTDOWN_MS, REVEAL_MS } from '#recognizer/rules/room/limits.ts';
import { serve } from '#server/serve.ts';
import { look, match } from './game.ts';
import { BUILT } from './pages.ts';
import { button, expect, open, test as base } from './site.ts';

/** How far the servers' clock has been moved ahead. Playwright's clock reaches only the pages. */
let skippedMs = 0;

export const serveRooms = (options) =>
  serve({ folder: BUILT }, { now: () => Math.round(performance.now()) + skippedMs, ...options });

/** For a test that installs the page's clock itself. */
export const testWithRooms = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
    async ({}, use) => {
      const server = await serveRooms();
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
});

export const test = testWithRooms.extend({
  async page({ page }, use) {
    await page.clock.install();
    await use(page);
  },
});

/** Moves the server's clock and these pages' ahead together. */
async function skip(ms, pages) {
  skippedMs += ms;
  await Promise.all(pages.map((page) => page.clock.fastForward(ms)));
}

export async function skipCountdown(...pages) {
  for (const page of pages) await page.locator('.room-game').waitFor();
  await skip(COUNTDOWN_MS, pages);
}

export const member = (page, name) => page.locator(`[data-member="${name}"]`);
export const winner = (page, name) => page.locator(`[data-winner="${name}"]`);
export const nameBox = (page) => page.getByRole('textbox', { name: 'name' });
export const notice = (page, text) => page.locator('[data-notice]', { hasText: text });
export const codeOf = (page) => page.locator('[data-room-code]').getAttribute('data-room-code');

export async function openRoom(page, name, address = 'room/') {
  await open(page, address);
  await nameBox(page).fill(name);
  await button(page, 'Open a room').click();
  return codeOf(page);
}

/** Follows a room's link and asks to be let in. */
export async function askToJoin(page, code, name, site = '') {
  await open(page, `${site}room/?code=${code}`);
  await nameBox(page).fill(name);
  await button(page, 'Join').click();
}

export async function join(page, code, name, site) {
  await askToJoin(page, code, name, site);
  await expect(member(page, name)).toBeVisible();
}

export async function start(page, game) {
  await page.getByRole('radio', { name: game }).check();
  await button(page, 'Start').click();
}

/** Takes points in first to find, from a score of `from`. */
export async function takePoints(page, name, from, to, ...others) {
  for (let score = from + 1; score <= to; score++) {
    await match(page);
    for (const each of [page, ...others])
      await expect(member(each, name)).toHaveAttribute('data-score', `${score}`);
    await skip(REVEAL_MS, [page, ...others]);
  }
}

export async function expectSamePair(...pages) {
  const [first, ...others] = await Promise.all(pages.map(look));
  for (const other of others) expect(other).toEqual(first);
}

/** What a camera reads off the screen. */
export async function scan(page) {
  const picture = sharp(await page.screenshot())
    .ensureAlpha()
    .raw();
  const { data, info } = await picture.toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

/** Lets a test send anything through the page's own socket: `await say(page, text)`. */
export const tapSocket = (page) =>
  page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      window.roomSocket = this;
      send.call(this, data);
    };
  });

export const say = (page, ...texts) =>
  page.evaluate((all) => all.forEach((text) => window.roomSocket.send(text)), texts);
