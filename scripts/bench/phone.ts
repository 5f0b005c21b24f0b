import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer, { type CDPSession, type Page } from 'puppeteer-core';
import { findAnswer } from '../board.ts';
import { ensureChromium, puppeteerFlags } from '../chromium.ts';
import { probe } from './probe.ts';

const CPU_SLOWDOWN = 4;
const NETWORK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };
// Quicker than a player, but past the double-tap guard and the last match's flash.
const SEARCH_MS = 400;

/** What a measurement may turn off, by Chromium's names. */
type Feature = 'Prerender2' | 'BackForwardCache';

export interface Phone {
  page: Page;
  slowDown(): Promise<void>;
}

/** Measures in a new browser with an empty cache. It runs at full speed until slowed down. */
export async function onPhone<T>(
  measure: (phone: Phone) => Promise<T>,
  { without = ['Prerender2'] }: { without?: Feature[] } = {},
): Promise<T> {
  const browser = await puppeteer.launch({
    executablePath: ensureChromium(),
    args: [...puppeteerFlags(), `--disable-features=${without}`],
    defaultViewport: { width: 390, height: 844, isMobile: true, hasTouch: true },
  });
  try {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(probe);
    // A browser is busy with itself for a moment after it starts.
    await sleep(1000);
    return await measure({
      page,
      async slowDown() {
        await page.emulateCPUThrottling(CPU_SLOWDOWN);
        await page.emulateNetworkConditions(NETWORK);
      },
    });
  } finally {
    await browser.close();
  }
}

/**
 * A page loaded ahead is a target of its own, which needs the probe and the slow CPU too. Call
 * this before it loads, and the function that it returns afterwards.
 */
export async function watchForPrerender(page: Page): Promise<() => Promise<void>> {
  const sessions: CDPSession[] = [];
  // Through the browser: a second session on the page itself would turn prerendering off.
  (await page.browser().target().createCDPSession())
    .connection()
    ?.on('sessionattached', (session) => sessions.push(session));
  return async () => {
    for (const session of sessions.filter(({ detached }) => !detached)) {
      const { targetInfo } = await session.send('Target.getTargetInfo');
      if (targetInfo.subtype !== 'prerender') continue;
      await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
      await session.send('Runtime.evaluate', { expression: `(${probe})()` });
    }
  };
}

/**
 * Makes matches by touch. Not with `page.tap`: Chromium spends a frame before each of those, so
 * the answer would always have to wait for the one after.
 */
export async function match(page: Page, count: number): Promise<void> {
  const session = await page.createCDPSession();
  await page.waitForSelector('[data-card]');
  for (let made = 0; made < count; made++) {
    const answer = await page.evaluate(findAnswer);
    if (!answer) throw new Error('The board went away in the middle of a run');
    await sleep(SEARCH_MS);
    await session.send('Input.synthesizeTapGesture', { ...answer, gestureSourceType: 'touch' });
  }
  await session.detach();
}

export type Figures = Record<string, string>;

export const ms = (value: number): string => `${Math.round(value)} ms`;

export async function readyAt(page: Page): Promise<number> {
  await page.waitForFunction(() => window.notes.readyAt, { polling: 250 });
  return page.evaluate(() => window.notes.readyAt ?? NaN);
}

/** The value that a `share` of the values lie below. */
export function quantile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

export async function medianOf(samples: number, measure: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < samples) values.push(await measure());
  return median(values);
}
