import { readFile } from 'node:fs/promises';
import { finish, rankedTimes } from './game.ts';
import { button, expect, open } from './site.ts';

export const cached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });

async function titleIn(folder, address) {
  return /<title>(.*?)<\/title>/
    .exec(await readFile(`${folder}/${address}index.html`, 'utf8'))[1]
    .replace('&amp;', '&');
}

async function expectLost(page, { url }) {
  expect((await page.goto(`${url}no/such/page`)).status()).toBe(404);
  await expect(page.getByRole('heading')).toHaveText('No match');
}

/** Visits the help once, and takes the server away. */
export async function goOffline(page, server) {
  await page.goto(`${server.url}help`);
  await cached(page);
  await expectLost(page, server);
  await server.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await expectLost(page, server);
}

/** Opens each page offline, in one of the ways that its address may be written. */
export async function openEach(page, { url }, folder, addresses) {
  for (const [index, address] of addresses.entries()) {
    const forms = [address, address.replace(/\/$/, ''), `${address}?from=a-friend`, `${address}/`];
    await open(page, url + forms[index % forms.length]);
    await expect(page).toHaveTitle(await titleIn(folder, address));
    await expect(page.locator('html[data-failed]')).toHaveCount(0);
    const links = await page.locator('a[href]').evaluateAll((all) => all.map(({ href }) => href));
    expect(links.filter((link) => !link.startsWith(url))).toEqual([]);
  }
}

export async function playRun(page, { url }) {
  await open(page, url);
  await button(page, 'Start').click();
  const elapsedMs = await finish(page);
  await open(page, `${url}rankings/`);
  expect(await rankedTimes(page)).toEqual([elapsedMs]);
}
