// The suite's one build of its own: for a sub-path, and with a room server elsewhere.
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { readSite } from '../../scripts/build/site.ts';
import { serve } from '#server/serve.ts';
import { hello, proxyTo } from '../../tests/server/rooms/client.ts';
import { startWorkers } from '../../tests/server/rooms/workers.ts';
import { match } from '../support/game.ts';
import { goOffline, openEach, playRun } from '../support/offline.ts';
import { ENGLISH_PAGES } from '../support/pages.ts';
import { openRoom, start, winner } from '../support/room.ts';
import { expect, test } from '../support/site.ts';

const [base, folder] = ['/some/sub-path/', '.sites/sub-path'];
let relay;

// One process runs both tests, so that they share the build.
test.describe.configure({ mode: 'default', timeout: 180_000 });

test.beforeAll(async ({ server }) => {
  // The site and the rooms each need the other's address, so the rooms are reached through a relay.
  relay = await proxyTo(server.url);
  await promisify(execFile)(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build'], {
    env: { ...process.env, BASE_PATH: base, OUT_DIR: folder, ROOMS_URL: relay.url },
  });
});

test.afterAll(() => relay.close());

test.describe(() => {
  // A language that the site lacks, so that a challenge's page stays in that of its address.
  test.use({ serviceWorkers: 'allow', locale: 'fi-FI' });

  test('built for a sub-path, nothing escapes it and the site works offline', async ({
    page,
    context,
  }) => {
    const manifest = await readFile(`${folder}/de/manifest.webmanifest`, 'utf8');
    const written = [...readSite(folder, base)].flatMap(([path, text]) =>
      path.endsWith('.js') ? [] : (text.match(/(?<=="|url\(|&quot;)\/[^"&)]*/g) ?? []),
    );
    expect(written).toContain(`${base}de/help/`);
    const paths = [...written, ...manifest.match(/(?<=")\/[^"]*/g)];
    expect(paths.filter((path) => !path.startsWith(base))).toEqual([]);

    const server = await serve({ folder, base });
    const requests = [];
    context.on('request', (request) => requests.push(request.url()));
    await goOffline(page, server);
    // The other languages are these pages again, and their markup was read above.
    await openEach(page, server, folder, ENGLISH_PAGES);
    await page.goto(`${server.url}hr/settings/`);
    await expect(page).toHaveURL(`${server.url}settings/`);
    await page.evaluate(() => localStorage.clear());
    await playRun(page, server);
    expect(requests.filter((url) => !url.startsWith(server.url))).toEqual([]);
  });
});

test('a site built with ROOMS_URL plays in the Workers runtime', async ({ page }) => {
  const site = await serve({ folder, base });
  const workers = await startWorkers(new URL(site.url).origin);
  relay.leadTo(workers.url);
  try {
    const policy = `connect-src 'self' ${new URL(relay.url.replace('http', 'ws')).origin};`;
    expect(await readFile(`${folder}/room/index.html`, 'utf8')).toContain(policy);
    expect(await readFile(`${folder}/index.html`, 'utf8')).not.toMatch(/connect-src|rooms\.css/);
    const code = await openRoom(page, 'Ann', `${site.url}room/`);
    const bo = await hello(workers, code, 'join', 'Bo');
    await start(page, 'Race');
    await match(page, 4);
    await workers.hibernate(code);
    await match(page, 5);
    await bo.until(({ view }) => view.game?.players[0].score === 9);
    bo.send({ type: 'leave' });
    await expect(winner(page, 'Ann')).toBeVisible();
    expect(site.rooms.count()).toBe(0);
  } finally {
    await Promise.all([site.close(), workers.close()]);
  }
});
