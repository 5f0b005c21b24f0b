import { test as base, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { serve } from '#server/serve.ts';

/** Collects what must never happen on a page: an error, a policy violation, a foreign request. */
function watch(context, faults = []) {
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  context.on('request', (request) => {
    if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url())) faults.push(request.url());
  });
  return faults;
}

/** Every test gets the production build, served as GitHub Pages would, and fails on any fault. */
export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads fixtures from this pattern.
    async ({}, use) => {
      const server = await serve({ folder: process.env.OUT_DIR || 'dist' });
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
  /** Opens a page in a browser with nothing stored, watched like the test's own. */
  async cleanPage({ browser, baseURL, faults }, use) {
    const pages = [];
    await use(async (options) => {
      const page = await browser.newPage({ baseURL, serviceWorkers: 'block', ...options });
      watch(page.context(), faults);
      pages.push(page);
      return page;
    });
    // Left open, a page would draw its clock through all the worker's later tests.
    await Promise.all(pages.map((page) => page.close()));
  },
  baseURL: ({ server }, use) => use(server.url),
  faults: [
    async ({ context }, use) => {
      const faults = watch(context);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const confirm = (page) => page.locator('dialog [value="confirm"]').click();

export async function hydrated(page) {
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
}

export async function open(page, address) {
  await page.goto(address);
  await hydrated(page);
}

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export async function expectAccessible(page) {
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter((animation) => animation.effect.getComputedTiming().endTime < 3000)
        .map((animation) => animation.finished),
    ),
  );
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};undefined`);
  const found = await page.evaluate(async () => {
    const options = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } };
    const { violations } = await window.axe.run(document, options);
    return violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
  });
  expect(found).toEqual([]);
}

/** How far the page can scroll, in pixels. */
export function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });
}

export const everything = (page) => page.evaluate(() => ({ ...localStorage }));

/** A stored value, once the page has had the turn to write that it may be waiting for. */
export function stored(page, key) {
  return page.evaluate(async (name) => {
    const opening = indexedDB.open('recognizer:turns');
    opening.onupgradeneeded = () => opening.result.createObjectStore('turns');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const behind = opening.result.transaction('turns', 'readwrite');
    await new Promise((resolve) => (behind.objectStore('turns').count().onsuccess = resolve));
    opening.result.close();
    return JSON.parse(localStorage.getItem(`recognizer:${name}`));
  }, key);
}

/** Back or Forward by the page's own history. Deferred, or the page could go before it answers. */
export function goInHistory(page, steps) {
  return page.evaluate((delta) => void setTimeout(() => history.go(delta)), steps);
}

/** Puts values in storage from a picture, which runs no script. A string is stored as it is. */
export async function store(page, values, site = '') {
  await page.goto(`${site}favicon.svg`);
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      localStorage.setItem(`recognizer:${key}`, text);
    }
  }, values);
}

export function blockStorage(context) {
  return context.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  });
}

/** Uses up the real quota, under another site's key. */
export function fillStorage(page) {
  return page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('other-site', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // That much does not fit; half of it may.
      }
    }
  });
}

/**
 * Installs Playwright's clock, before the page opens. Returns a way to move the wall clock alone,
 * as sleep or the device's settings do: `await shift(600_000)`.
 */
export async function movableClock(page) {
  await page.clock.install();
  return async (ms) => page.clock.setSystemTime((await page.evaluate(() => Date.now())) + ms);
}

const withFastClock = new WeakSet();

/** Installs Playwright's clock, before the page opens, so that `letPass` need not wait. */
export async function fastClock(page) {
  await page.clock.install();
  withFastClock.add(page.context());
}

/** Sees to it that `ms` have passed on the page since a moment of the test's own clock. */
export async function letPass(page, ms, since = Date.now()) {
  const leftMs = since + ms - Date.now();
  if (leftMs <= 0) return;
  // The whole span, because a jump starts from the clock's last reading, which may be a while old.
  if (withFastClock.has(page.context())) await page.clock.fastForward(ms);
  else await page.waitForTimeout(leftMs);
}

/** Stops an installed clock where it is. `page.clock.runFor` and `resume` move it on. */
export async function pauseClock(page) {
  const now = await page.evaluate(() => Date.now());
  // `pauseAt` refuses a moment that has passed, so the date is held until it is done.
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
}

/** Real touches, all down at once and then lifted. */
export async function touchTogether(page, points) {
  const session = await page.context().newCDPSession(page);
  const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps `[point, afterMs]` with the timestamps of a fast finger, however busy the machine is. */
export async function tapAt(page, taps) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [{ x, y }, afterMs] of taps) {
    const timestamp = (start + afterMs) / 1000;
    await page.waitForTimeout(Math.max(0, start + afterMs - Date.now()));
    for (const [type, touchPoints] of [
      ['touchStart', [{ x, y }]],
      ['touchEnd', []],
    ]) {
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
  }
}

/** Two raw touches 120 ms apart, and the time for both to take effect. */
export async function doubleTap(page, target) {
  const point = 'x' in target ? target : await centreOf(target);
  await tapAt(page, [
    [point, 0],
    [point, 120],
  ]);
  await page.waitForTimeout(350);
}
