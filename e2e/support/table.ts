import { card, symbol } from './game.ts';
import { centreOf, expect, open, store, touchTogether } from './site.ts';

/** Longer than the table ignores presses after a point. */
const GRACE_MS = 370;

const COUNTDOWN_MS = 2100;

const withClock = new WeakSet();

/**
 * From the next page on, countdowns and pauses are skipped. Touches then get the time at which they
 * are handled, so a dead heat needs the real clock.
 */
export async function skipWaits(page) {
  if (withClock.has(page)) return;
  await page.clock.install();
  withClock.add(page);
}

export const pointsTo = (...seats) => seats.map((seat) => ({ seat, ms: 2000 }));

export const scores = (page) => page.locator('[data-score]');

export const expectScores = (page, ...points) =>
  expect(scores(page)).toHaveText(points.map(String));

/** Opens a duel or a party that is under way. */
export async function resume(page, route, game) {
  const usual = { waits: [], deck: 8, target: 5, seed: 7, deal: 2, startedAt: 1000, points: [] };
  const key = route.endsWith('duel/') ? 'open-duels' : 'open-parties';
  await store(page, { [key]: { version: 1, games: [{ ...usual, ...game }] } });
  await open(page, `${route}?game=1000`);
}

export const symbolsOn = (page, place) =>
  card(page, place)
    .locator('[data-symbol]')
    .evaluateAll((targets) => targets.map((target) => target.dataset.symbol));

/** Where a seat's right and wrong symbols lie, once its card can be pressed. */
export async function aim(page, place) {
  await scores(page).first().waitFor();
  if (withClock.has(page) && (await page.locator('.countdown b').count()) > 0)
    await page.clock.fastForward(COUNTDOWN_MS);
  await card(page, place).locator('[data-symbol]').first().waitFor();
  const other = { current: 'next', next: 'current' }[place] ?? 'middle';
  const [own, shared] = [await symbolsOn(page, place), await symbolsOn(page, other)];
  const answers = own.filter((id) => shared.includes(id));
  expect(answers).toHaveLength(1);
  const pointOf = (id) => centreOf(symbol(page, place, id));
  return {
    right: await pointOf(answers[0]),
    wrong: await pointOf(own.find((id) => id !== answers[0])),
  };
}

export const afterGrace = (page) =>
  withClock.has(page) ? page.clock.fastForward(GRACE_MS) : page.waitForTimeout(GRACE_MS);

/** Takes points for a seat, one after another. */
export async function take(page, place, count = 1) {
  for (let point = 0; point < count; point++) {
    const { right } = await aim(page, place);
    const before = await scores(page).allTextContents();
    await touchTogether(page, [right]);
    await expect(scores(page)).not.toHaveText(before);
    await afterGrace(page);
  }
}

/** Enter, as Safari sends it when it confirms an input method's word. */
export async function confirmWord(page) {
  const session = await page.context().newCDPSession(page);
  const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 };
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
  await session.detach();
}
