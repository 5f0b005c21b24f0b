import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import sharp from 'sharp';
import { MOST_PHOTOS } from '#decks/rules/item.ts';
import { range } from '#lib/list.ts';
import { seeded } from '#lib/random.ts';
import { match, median, ms, onPhone, readyAt, type Figures } from './phone.ts';
import { timeStart } from './play.ts';
import { times } from './turns.ts';

const ROUNDS = 9;
/** All of a practice but its last match, which brings the ending. */
const MATCHES = 8;
const GRAIN = { width: 200, height: 150, channels: 3 } as const;

/** Twelve megapixels of coloured grain, which shrink to a heavier JPEG than most real photos. */
async function writePhoto(folder: string, seed: number): Promise<string> {
  const random = seeded(seed);
  const grain = Uint8Array.from(range(GRAIN.width * GRAIN.height * 3), () => 256 * random());
  const path = join(folder, `${seed}.jpg`);
  await sharp(grain, { raw: GRAIN }).resize(4000, 3000).toFile(path);
  return path;
}

/** Gives the time that the editor took. */
async function makeDeck(page: Page, site: string, files: string[]): Promise<number> {
  await page.goto(`${site}decks/edit/?deck=photos`);
  const input = await page.waitForSelector('input[multiple]');
  const from = performance.now();
  await input?.uploadFile(...files);
  await page.waitForSelector('a[href*="practice/"]', { timeout: 300_000 });
  const count = await page.$$eval('[data-item]', (items) => items.length);
  if (count !== files.length) throw new Error(`Only ${count} photos went in`);
  return performance.now() - from;
}

export interface Practice {
  start: number;
  presses: number[];
  longTasks: number[];
}

export async function practise(page: Page, address: string): Promise<Practice> {
  // From a page that keeps no game, so that Start does not ask about the last one.
  await page.goto(new URL('../icons/icon-192.png', address).href);
  await page.evaluate(() => localStorage.removeItem('recognizer:open-practice'));
  await page.goto(address);
  await readyAt(page);
  await sleep(1000);
  // This Start waits for a click, which the benchmark's own kind of tap does not make.
  const start = await timeStart(page, '.primary', ({ x, y }) => page.touchscreen.tap(x, y));
  await match(page, MATCHES);
  const { presses, longTasks, readyAt: shownAt = 0 } = await page.evaluate(() => window.notes);
  const inPlay = longTasks.filter(({ startTime }) => startTime > shownAt);
  return { start, presses: presses.slice(1), longTasks: inPlay.map(({ duration }) => duration) };
}

/** Practice with a deck of 57 photos, in turns with the game's own 57 symbols. */
export async function photos(site: string): Promise<Figures> {
  const folder = mkdtempSync(join(tmpdir(), 'recognizer-photos-'));
  try {
    const files = await Promise.all(range(MOST_PHOTOS).map((seed) => writePhoto(folder, seed)));
    return await onPhone(async ({ page, slowDown }) => {
      const intake = await makeDeck(page, site, files);
      await slowDown();
      const [own, builtIn]: [Practice[], Practice[]] = [[], []];
      while (own.length < ROUNDS) {
        own.push(await practise(page, `${site}practice/?deck=photos`));
        builtIn.push(await practise(page, `${site}practice/?symbols=8`));
      }
      const both = (pick: (practice: Practice) => number | number[]): string => {
        const [ours, usual] = [own.flatMap(pick), builtIn.flatMap(pick)];
        return `${ms(median(ours))}, ${times(ours, usual)} the symbols’ ${ms(median(usual))}`;
      };
      const longTasks = (all: Practice[]): number => all.flatMap((one) => one.longTasks).length;
      return {
        '57 photos taken in, not throttled': ms(intake),
        '  Start to first pair in practice': both(({ start }) => start),
        '  correct press to next pair painted': both(({ presses }) => presses),
        '  long tasks in play': `${longTasks(own)}; with symbols ${longTasks(builtIn)}`,
      };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
