// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest';
import { resultIn } from '../../../../src/apps/recognizer/rules/decode.ts';
import { readRequest } from '../../../../src/apps/recognizer/rules/request.ts';
import {
  blockStorage,
  fillStorage,
  inFreshTab,
  shiftWallClock,
  store,
  stored,
} from '../../../platform/tab.ts';
import { result } from '../examples.ts';
import { discardPage, loadPage } from './player.ts';

inFreshTab();

/** With no address, it reloads. */
async function play(address) {
  const page = await loadPage(address);
  void page.playRequested('en', readRequest(new URLSearchParams(location.search)));
  await page.dealt();
  return page;
}

const SHORT = '/play/?cards=10';
const shownAt = (address) => resultIn(address.searchParams);

describe('a ranked run', () => {
  it('is timed from its first pair to its last press, and stored once', async () => {
    store('choices', { version: 1, name: 'Ann' });
    const page = await play(SHORT);
    page.slip();
    const address = page.finish();
    page.pickSymbol('cat');
    expect(address.pathname).toBe('/results/');
    expect(shownAt(address)).toMatchObject({ name: 'Ann', elapsedMs: 9000, wrongPicks: 1 });
    expect(stored('results').runs).toEqual([shownAt(address)]);
    expect(stored('open-runs').runs).toEqual([]);
  });

  it('counts sleep and ignores a clock set back', async () => {
    const page = await play(SHORT);
    shiftWallClock(600_000);
    page.match();
    shiftWallClock(-7_200_000);
    expect(shownAt(page.finish()).elapsedMs).toBe(609_000);
  });

  it('shows its time in tenths while it is watched', async () => {
    const page = await play(SHORT);
    page.$elapsedMs.listen(() => {});
    vi.advanceTimersByTime(7450);
    expect(page.$elapsedMs.get()).toBe(7400);
  });

  it('is paced by the name’s best, unless that is turned off', async () => {
    const best = result(8000, { name: 'Player' });
    store('results', { version: 1, runs: [result(5000), best, result(9000, { name: 'Player' })] });
    expect((await play(SHORT)).game().pace).toEqual(best.splits);
    store('choices', { version: 1, pace: false });
    expect((await play()).game().pace).toBeUndefined();
  });

  it('stores nothing when given up, and does not come back', async () => {
    const page = await play(SHORT);
    page.match(3);
    page.giveUp();
    expect((await play()).game().run.matchedAt).toEqual([]);
    expect(stored('results')).toBeNull();
  });

  it('restarts at the same size with a new deal and a new clock', async () => {
    const page = await play('/play/?cards=20');
    const { seed } = page.game().run;
    page.match(3);
    page.restart();
    await page.dealt();
    expect(page.game().run.seed).not.toBe(seed);
    page.finish();
    expect(stored('results').runs).toMatchObject([{ cards: 20, elapsedMs: 19_000 }]);
  });
});

describe('a replay', () => {
  it('deals its seed and is never ranked', async () => {
    const address = (await play(`${SHORT}&seed=0`)).finish();
    expect(shownAt(address).seed).toBe(0);
    expect(address.searchParams.has('replay')).toBe(true);
    expect(stored('results')).toBeNull();
  });

  it('cannot be carried on as a ranked run', async () => {
    (await play(`${SHORT}&seed=7`)).match(8);
    expect((await play(SHORT)).game().run).toMatchObject({ mode: 'ranked', matchedAt: [] });
  });
});

describe('an interrupted run', () => {
  it.each([
    ['a reload', () => {}],
    ['a reload with storage blocked', blockStorage],
    ['a reload with storage full', fillStorage],
  ])('goes on after %s, with its clock running', async (_, trouble) => {
    trouble();
    const before = await play(SHORT);
    const start = Date.now();
    before.match(3);
    before.slip();
    const { cards } = before.game();
    vi.advanceTimersByTime(5000);

    const after = await play();
    expect(after.game().cards).toEqual(cards);
    expect(after.game().run).toMatchObject({ matchedAt: [1000, 2000, 3000], wrongPicks: 1 });
    expect(shownAt(after.finish()).elapsedMs).toBe(Date.now() - start);
  });

  it('is no shorter for a clock set back, with storage blocked', async () => {
    blockStorage();
    (await play(SHORT)).match(1);
    vi.advanceTimersByTime(4000);
    shiftWallClock(-60_000);
    expect(shownAt((await play()).finish()).elapsedMs).toBeGreaterThanOrEqual(13_000);
  });

  it('goes on in a tab that the phone discarded', async () => {
    (await play(SHORT)).match(3);
    discardPage();
    shiftWallClock(600_000);
    expect(shownAt((await play()).finish()).elapsedMs).toBeGreaterThanOrEqual(609_000);
  });

  it('goes on after a visit to the menu', async () => {
    (await play(SHORT)).match(3);
    await loadPage('/');
    expect((await play(SHORT)).game().run.matchedAt).toHaveLength(3);
  });

  it.each([SHORT, `${SHORT}&seed=7`])('goes on from %s by the menu’s way back', async (address) => {
    (await play(address)).match(3);
    discardPage();
    const { openRuns, wayBackTo } =
      await import('../../../../src/apps/recognizer/run/open-runs.ts');
    const page = await play(wayBackTo('en', openRuns.read().runs[0]));
    expect(page.game().run.matchedAt).toHaveLength(3);
  });

  it('is left to the tab that shows it', async () => {
    (await play(SHORT)).match(3);
    discardPage();
    (await play(SHORT)).finish(500);
    expect(stored('results').runs).toMatchObject([{ elapsedMs: 4500 }]);
    expect(stored('open-runs').runs).toMatchObject([{ matchedAt: [1000, 2000, 3000] }]);
  });

  it.each([
    [3_590_000, 3],
    [3_600_000, 0],
  ])('after %i ms away has %i matches', async (away, matches) => {
    (await play(SHORT)).match(3);
    await loadPage('/');
    shiftWallClock(away);
    expect((await play(SHORT)).game().run.matchedAt).toHaveLength(matches);
  });

  it('lapses on screen after an hour with no press, and not before', async () => {
    const page = await play(SHORT);
    for (const ms of [3_000_000, 3_000_000, 3_600_000]) {
      expect(page.$lapsed.get()).toBe(false);
      shiftWallClock(ms);
      page.slip();
    }
    expect(page.$lapsed.get()).toBe(true);
    expect(stored('open-runs').runs).toEqual([]);
  });
});

it.each([
  ['blocked', blockStorage],
  ['full', fillStorage],
  ['newer', () => store('results', { version: 999 })],
])('carries a result to its page, marked unsaved, when storage is %s', async (cause, trouble) => {
  trouble();
  const address = (await play(`${SHORT}&name=Ann`)).finish();
  expect(shownAt(address)).toMatchObject({ name: 'Ann', elapsedMs: 9000 });
  expect(address.searchParams.get('unsaved')).toBe(cause);
});
