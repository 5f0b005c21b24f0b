// Plays and prints the same decks in three engines, and fails unless each lays them out the same.
import { deepStrictEqual } from 'node:assert';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { deckFragment } from '#decks/link.ts';
import { DEAL_VERSIONS } from '#recognizer/rules/deal.ts';
import { SYMBOLS_A_CARD } from '#decks/rules/recipe.ts';
import { LISTS } from '../../tests/decks/rules/lists.ts';
import { findAnswer, readLayouts } from '../board.ts';
import { buildAndServe } from '../site.ts';
import { openChromium, openFirefox, type Driver } from './driver.ts';
import { openWebKit } from './webkit.ts';

const CARDS = 20;
const PICTURES = 'reports/browsers';
const PAGES = ['', 'help/', 'rankings/', 'settings/', 'practice/', 'decks/', 'dash/', 'pad/'];
const PRINTED = [
  ...SYMBOLS_A_CARD.map((size) => `&symbols=${size}`),
  ...Object.entries(LISTS).map(([name, items]) => deckFragment({ kind: 'own', name, items })),
];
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

/** In the page: the place, size and angle of everything on each printed card, once all are there. */
function readSheets(): string[] | undefined {
  const cards = Array.from(document.querySelectorAll('.sheet .drawing'), (card) =>
    Array.from(card.children, (face) => face.textContent + face.getAttribute('transform')).join(),
  );
  const canPrint = document.querySelector('.print-options .primary:enabled');
  return canPrint && cards.length > 0 ? cards : undefined;
}

/** The layouts of a run of each deal version, and of every deck on paper. */
async function layoutsIn(driver: Driver, name: string, site: string): Promise<string[]> {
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
  const layouts: string[] = [];
  for (const version of DEAL_VERSIONS) {
    await driver.goto(`${site}play/?cards=${CARDS}&seed=7&deal=${version}`);
    for (let match = 1; match < CARDS; match++) {
      const answer = await until(driver, findAnswer);
      layouts.push(await driver.evaluate(readLayouts));
      if (match === 12) await picture(`play-${version}`);
      await driver.click(answer);
      await sleep(PAUSE_MS);
    }
    await until(driver, () => document.querySelector('[data-elapsed-ms]') !== null);
  }
  await picture('results');
  for (const [index, deck] of PRINTED.entries()) {
    // A query of its own, because a new fragment alone loads no page.
    await driver.goto(`${site}print/?n=${index}${deck}`);
    layouts.push(...(await until(driver, readSheets)));
  }
  await picture('print');
  return layouts;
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
    const layouts = await layoutsIn(driver, name, server.url);
    if (name === 'chromium') expected = layouts;
    deepStrictEqual(layouts, expected);
    console.log(
      `ok      ${name} (${driver.version}): ${new Set(layouts).size} layouts, as in Chromium`,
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
