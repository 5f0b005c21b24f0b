import { expect } from '@playwright/test';
import { resultQuery } from '#recognizer/rules/code.ts';
import { centreOf, hydrated, letPass, stored } from './site.ts';

/** Longer than the board ignores presses after a match, even in the same place. */
export const AFTER_MATCH_MS = 360;

export const card = (page, place) => page.locator(`[data-card="${place}"]`);

export const symbol = (page, place, id) => card(page, place).locator(`[data-symbol="${id}"]`);

export const progress = (page) => page.getByRole('progressbar');

/** What a player sees: both cards' symbols, the one they share, and one that they do not. */
export async function look(page) {
  await card(page, 'next').waitFor();
  const [current, next] = await page.evaluate(() =>
    ['current', 'next'].map((place) =>
      [...document.querySelectorAll(`[data-card="${place}"] [data-symbol]`)].map(
        (target) => target.dataset.symbol,
      ),
    ),
  );
  const shared = current.filter((id) => next.includes(id));
  expect(shared).toHaveLength(1);
  return { current, next, answer: shared[0], wrong: current.find((id) => id !== shared[0]) };
}

/** Both cards' symbols with their places, sizes and angles. */
export async function layouts(page) {
  await card(page, 'next').waitFor();
  return page.evaluate(() =>
    ['current', 'next'].map((place) =>
      [...document.querySelectorAll(`[data-card="${place}"] g > use`)].map(
        (use) => `${use.getAttribute('href')} ${use.parentElement.getAttribute('transform')}`,
      ),
    ),
  );
}

async function walkTo(page, target) {
  const goal = await centreOf(target);
  if ((await page.locator('[data-symbol]:focus').count()) === 0) {
    await page.keyboard.press('ArrowDown');
  }
  for (let step = 0; step < 16; step++) {
    const here = await centreOf(page.locator('[data-symbol]:focus'));
    const [dx, dy] = [goal.x - here.x, goal.y - here.y];
    if (dx === 0 && dy === 0) return;
    const [across, down] = [dx > 0 ? 'ArrowRight' : 'ArrowLeft', dy > 0 ? 'ArrowDown' : 'ArrowUp'];
    await page.keyboard.press(Math.abs(dx) >= Math.abs(dy) ? across : down);
  }
  throw new Error('The arrow keys did not reach the symbol');
}

/** Waits while a press here would be the second half of a double tap, as on Start. */
async function afterDoubleTap(page, point) {
  const leftMs = await page.evaluate(({ x, y }) => {
    const lift = JSON.parse(sessionStorage.getItem('recognizer:tap'));
    return lift && Math.hypot(lift.x - x, lift.y - y) <= 30 ? lift.at + 310 - Date.now() : 0;
  }, point);
  await letPass(page, Math.min(Math.ceil(leftMs), 310));
}

const lastPresses = new WeakMap();

/** Presses a symbol by `mouse`, `touch` or `keyboard`, as soon as the board will take it. */
export async function press(page, target, by = 'mouse') {
  const { x, y } = await centreOf(target);
  if (by === 'keyboard') await walkTo(page, target);
  const last = lastPresses.get(page);
  if (last) {
    const pause = Math.hypot(last.x - x, last.y - y) > 30 ? 160 : AFTER_MATCH_MS;
    await letPass(page, pause, last.at);
  }
  await afterDoubleTap(page, { x, y });
  if (by === 'keyboard') await page.keyboard.press(x % 2 < 1 ? 'Enter' : 'Space');
  else if (by === 'touch') await page.touchscreen.tap(x, y);
  else await page.mouse.click(x, y);
  lastPresses.set(page, { x, y, at: Date.now() });
}

/** Makes matches, on each card in turn. Returns their answers. */
export async function match(page, count = 1, by = 'mouse') {
  const answers = [];
  while (answers.length < count) {
    const { answer } = await look(page);
    await press(page, symbol(page, answers.length % 2 ? 'next' : 'current', answer), by);
    answers.push(answer);
  }
  return answers;
}

/** The runs under way, once the page has stored its last press, just after that frame. */
export async function openRuns(page) {
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20))),
  );
  return (await stored(page, 'open-runs')).runs;
}

export async function pickWrong(page) {
  await press(page, symbol(page, 'current', (await look(page)).wrong));
}

/**
 * Makes the remaining matches of a run or a round, or else `count` of them, in one go, with the
 * clicks that a screen reader sends. They are stamped a second apart, so that none is taken for an
 * echo of the one before.
 */
export async function matchTheRest(page, count = Infinity) {
  await card(page, 'next').waitFor();
  await progress(page).evaluate(async (bar, most) => {
    const on = (place) => [...document.querySelectorAll(`[data-card="${place}"] [data-symbol]`)];
    const isOver = () => on('next').length === 0 || bar.ariaValueNow === bar.ariaValueMax;
    for (let left = most, at = performance.now(); left > 0 && !isOver(); left--) {
      await new Promise((done) => setTimeout(done, 1));
      const next = on('next').map(({ dataset }) => dataset.symbol);
      const click = new MouseEvent('click', { bubbles: true });
      Object.defineProperty(click, 'timeStamp', { value: (at += 1000) });
      on('current')
        .find(({ dataset }) => next.includes(dataset.symbol))
        .dispatchEvent(click);
    }
  }, count);
}

/** Ends the run, at once or else `by` real presses. Gives the time that its results page shows. */
export async function finish(page, by) {
  await look(page);
  const left = () => progress(page).evaluate((bar) => bar.ariaValueMax - bar.ariaValueNow);
  await (by ? match(page, await left(), by) : matchTheRest(page));
  await page.waitForURL(/results\//);
  await hydrated(page);
  return Number(await page.locator('[data-elapsed-ms]').getAttribute('data-elapsed-ms'));
}

export async function playRun(page, address = 'play/?cards=10') {
  await page.goto(address);
  return finish(page);
}

export async function timerMs(page) {
  const [minutes, seconds] = (await page.locator('[role="timer"]').textContent()).split(':');
  return Math.round((minutes * 60 + Number(seconds)) * 1000);
}

/** The times in the rankings on show. */
export const rankedTimes = (page) =>
  page
    .locator('tr[data-elapsed-ms]')
    .evaluateAll((rows) => rows.map((row) => Number(row.dataset.elapsedMs)));

/** A stored result, with its time spread evenly over its matches. */
export function result(elapsedMs, fields = {}) {
  const { cards = 10 } = fields;
  const split = Math.floor(elapsedMs / (cards - 1));
  const splits = [...Array(cards - 2).fill(split), elapsedMs - split * (cards - 2)];
  const startedAt = Date.UTC(2026, 0, 1) + elapsedMs;
  return {
    name: 'Ann',
    cards,
    seed: elapsedMs,
    deal: 1,
    startedAt,
    wrongPicks: 0,
    elapsedMs,
    splits,
    ...fields,
  };
}

/** A stored run under way, with one match to go. */
export function almostFinished({ seed = 7, cards = 10, ...fields } = {}) {
  const matchedAt = Array.from({ length: cards - 2 }, (_, index) => 1000 * (index + 1));
  const [ms, wall] = [matchedAt.at(-1), Date.now()];
  const run = { mode: 'ranked', tag: '', name: 'Ann', cards, seed, deal: 2, wrongPicks: 0 };
  return {
    ...run,
    startedAt: wall - ms - seed,
    matchedAt,
    clock: { ms, wall },
    touchedMs: ms,
    ...fields,
  };
}

/** A stored result as the query of a results page. */
export const queryOf = (run) =>
  String(new URLSearchParams(resultQuery({ ...run, cardCount: run.cards, dealVersion: run.deal })));

export const resultsOf = (...runs) => ({ version: 2, runs });

/** Years of play: a slowly improving player, with the odd interrupted run. */
export const manyResults = (count, fields = {}) =>
  Array.from({ length: count }, (_, index) =>
    result(
      Math.round(14_000 + 30_000 / (1 + index / 150) + ((index * 7919) % 6000)) +
        (index % 400 === 7 ? 900_000 : 0),
      {
        seed: index,
        startedAt: Date.UTC(2024, 0, 1) + index * 3_600_000,
        wrongPicks: index % 3,
        ...fields,
      },
    ),
  );
