import { lastClickAt, roundsOf } from '#dash/rules/game.ts';
import { button, expect, hydrated } from './site.ts';

const NOON = 1_800_000_000_000;
/** Long enough for a window that has just opened to take presses. */
export const GUARD_MS = 1000;

export const tile = (page, card) => page.locator('[data-tile]').nth(card);
export const tiles = (page, state) => page.locator(`[data-tile="${state}"]`);
export const gameOver = (page) => page.getByRole('heading', { name: 'Game Over' });

/** Installs Playwright's clock, stopped. Only `pass` moves it, so a slow machine changes nothing. */
export async function holdClocks(context) {
  await context.clock.install({ time: NOON - 3_600_000 });
  await context.clock.pauseAt(NOON);
}

export const pass = (page, ms) => page.clock.fastForward(ms);

export function figures(page) {
  return page
    .locator('[data-stat]')
    .evaluateAll((all) =>
      Object.fromEntries(all.map(({ dataset }) => [dataset.stat, Number(dataset.value)])),
    );
}

export async function expectFigures(page, expected) {
  await expect.poll(() => figures(page)).toMatchObject(expected);
}

/** Opens the page on a game made with the rules, as a reload would. */
export async function resume(page, game, address = 'dash/') {
  const { mode, seed, startedAt, turns } = game;
  const rounds = roundsOf(game).map((round) => round.clicks);
  const state = { version: 2, mode, seed, startedAt, turns, rounds, over: game.phase === 'over' };
  await page.goto('404.html');
  await page.evaluate(
    ([kept, ms, url]) => history.replaceState({ ...kept, mark: { ms, wall: Date.now() } }, '', url),
    [state, lastClickAt(game.round), address],
  );
  await page.reload();
  await hydrated(page);
  await expect(page.locator('[data-tile]')).toHaveCount(game.round.cards.length);
}

/** A tap's click may run after the tap returns, so this waits for the next round. */
export async function tapReady(page) {
  await pass(page, GUARD_MS);
  await button(page, 'Ready').tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function tap(page, ...cards) {
  for (const card of cards) await tile(page, card).tap();
}

export function centres(page) {
  return page.locator('[data-tile]').evaluateAll((all) =>
    all.map((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
}

export async function runOutOfTime(page) {
  await pass(page, 600_000);
  await expect(gameOver(page)).toBeVisible();
  await pass(page, GUARD_MS);
}
