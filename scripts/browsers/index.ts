// Plays one seeded run in three engines, and fails unless each deals the same cards and layouts.
import { deepStrictEqual } from 'node:assert';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { findAnswer, readLayouts } from '../board.ts';
import { buildAndServe } from '../site.ts';
import { openChromium, openFirefox, type Driver } from './driver.ts';
import { openWebKit } from './webkit.ts';

const CARDS = 50;
const PICTURES = 'reports/browsers';
const PAGES = ['', 'help/', 'rankings/', 'settings/', 'practice/', 'dash/', 'pad/'];
/** Longer than the board ignores presses after a match. */
const PAUSE_MS = 380;

async function until<T>(driver: Driver, script: () => T): Promise<NonNullable<T>> {
  for (let tries = 0; tries < 200; tries++) {
    // A page that is being replaced cannot answer.
    const value = await driver.evaluate(script).catch(() => undefined);
    if (value) return value;
    await sleep(100);
  }
  // If the browser has crashed, this throws the real cause.
  const page = await driver.evaluate(() => `${location.href}\n${document.body.innerText}`);
  throw new Error(`The page never satisfied: ${script}\nIt shows: ${page}`);
}

async function playRun(driver: Driver, name: string, site: string): Promise<string[]> {
  async function picture(page: string): Promise<void> {
    await until(driver, () => !document.querySelector('astro-island[ssr]'));
    await sleep(PAUSE_MS);
    if (await driver.evaluate(() => 'failed' in document.documentElement.dataset))
      throw new Error(`The ${page} page failed`);
    writeFileSync(`${PICTURES}/${name}-${page}.png`, await driver.screenshot());
  }

  for (const page of PAGES) {
    await driver.goto(site + page);
    await picture(page.slice(0, -1) || 'menu');
  }
  await driver.goto(`${site}play/?cards=${CARDS}&seed=7`);
  const pairs: string[] = [];
  while (pairs.length < CARDS - 1) {
    const answer = await until(driver, findAnswer);
    if (pairs.push(await driver.evaluate(readLayouts)) === 12) await picture('play');
    await driver.click(answer);
    await sleep(PAUSE_MS);
  }
  await until(driver, () => document.querySelector('[data-elapsed-ms]') !== null);
  await picture('results');
  return pairs;
}

mkdirSync(PICTURES, { recursive: true });
const server = await buildAndServe('browsers');
let expected: string[] | undefined;

for (const [name, open] of Object.entries({
  chromium: openChromium,
  firefox: openFirefox,
  webkit: openWebKit,
})) {
  let driver: Driver | undefined;
  try {
    driver = await open();
    const pairs = await playRun(driver, name, server.url);
    if (name === 'chromium') expected = pairs;
    deepStrictEqual(pairs, expected);
    console.log(
      `ok      ${name} (${driver.version}): ${new Set(pairs).size} pairs, as in Chromium`,
    );
  } catch (error) {
    console.error(`FAILED  ${name}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  } finally {
    await driver?.close();
  }
}
await server.close();
console.log(`Screenshots are in ${PICTURES}/`);
