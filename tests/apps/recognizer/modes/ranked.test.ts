// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest';
import { waysBack } from '#recognizer/menu/ways-back.ts';
import { MODES } from '#recognizer/modes/list.ts';
import { createRanked } from '#recognizer/modes/ranked/store.ts';
import { resultIn } from '#recognizer/rules/code-reader.ts';
import { readRequest } from '#recognizer/rules/request.ts';
import {
  blockStorage,
  fillStorage,
  inFreshTab,
  shiftWallClock,
  store,
  stored,
  storeElsewhere,
} from '../../../platform/tab.ts';
import { result, storedResults } from '../examples.ts';
import { discardPage, loadPage } from '../player.ts';

inFreshTab();

/** With no address, it reloads. */
async function play(address) {
  const page = loadPage(address);
  void createRanked(page.session).play(readRequest(new URLSearchParams(location.search)));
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
    const address = await page.finish();
    page.pick('cat');
    expect(address.pathname).toBe('/results/');
    expect(shownAt(address)).toMatchObject({ name: 'Ann', elapsedMs: 9000, wrongPicks: 1 });
    const miss = address.searchParams.get('miss');
    expect(miss).toMatch(/^0-\d+$/);
    expect(stored('results').runs).toEqual([{ ...storedResults(shownAt(address)).runs[0], miss }]);
    expect(stored('open-runs').runs).toEqual([]);
  });

  it('counts sleep and ignores a clock set back', async () => {
    const page = await play(SHORT);
    shiftWallClock(600_000);
    page.match();
    shiftWallClock(-7_200_000);
    expect(shownAt(await page.finish()).elapsedMs).toBe(609_000);
  });

  it('shows its time in tenths', async () => {
    const page = await play(SHORT);
    vi.advanceTimersByTime(7450);
    expect(page.session.$elapsedMs.get()).toBe(7400);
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
    page.session.giveUp();
    expect((await play()).game().run.matchedAt).toEqual([]);
    expect(stored('results')).toBeNull();
  });

  it('restarts at the same size with a new deal and a new clock', async () => {
    const page = await play('/play/?cards=20');
    const { seed } = page.game().run;
    page.match(3);
    page.session.restart();
    await page.dealt();
    expect(page.game().run.seed).not.toBe(seed);
    await page.finish();
    expect(stored('results').runs).toMatchObject([{ cards: 20, elapsedMs: 19_000 }]);
  });
});

describe('a replay', () => {
  it('deals its seed and is never ranked', async () => {
    const address = await (await play(`${SHORT}&seed=0`)).finish();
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
    expect(shownAt(await after.finish()).elapsedMs).toBe(Date.now() - start);
  });

  it('is no shorter for a clock set back, with storage blocked', async () => {
    blockStorage();
    (await play(SHORT)).match(1);
    vi.advanceTimersByTime(4000);
    shiftWallClock(-60_000);
    expect(shownAt(await (await play()).finish()).elapsedMs).toBeGreaterThanOrEqual(13_000);
  });

  it('goes on in a tab that the phone discarded', async () => {
    (await play(SHORT)).match(3);
    discardPage();
    shiftWallClock(600_000);
    expect(shownAt(await (await play()).finish()).elapsedMs).toBeGreaterThanOrEqual(609_000);
  });

  it('goes on after a visit to the menu', async () => {
    (await play(SHORT)).match(3);
    loadPage('/');
    expect((await play(SHORT)).game().run.matchedAt).toHaveLength(3);
  });

  it.each([SHORT, `${SHORT}&seed=7`])('goes on from %s by the menu’s way back', async (address) => {
    (await play(address)).match(3);
    discardPage();
    const modes = MODES.filter(({ wayBack }) => wayBack).map((mode) => ({
      ...mode,
      label: mode.route,
    }));
    const [link] = waysBack(modes, loadPage('/').session.openRuns.waiting());
    const page = await play(link.href);
    expect(page.game().run.matchedAt).toHaveLength(3);
  });

  it('is left to the tab that shows it', async () => {
    (await play(SHORT)).match(3);
    discardPage();
    await (await play(SHORT)).finish(500);
    expect(stored('results').runs).toMatchObject([{ elapsedMs: 4500 }]);
    expect(stored('open-runs').runs).toMatchObject([{ matchedAt: [1000, 2000, 3000] }]);
  });

  it.each([
    [3_590_000, 3],
    [3_600_000, 0],
  ])('after %i ms away has %i matches', async (away, matches) => {
    (await play(SHORT)).match(3);
    loadPage('/');
    shiftWallClock(away);
    expect((await play(SHORT)).game().run.matchedAt).toHaveLength(matches);
  });

  it('lapses on screen after an hour with no press, and not before', async () => {
    const page = await play(SHORT);
    for (const ms of [3_000_000, 3_000_000, 3_600_000]) {
      expect(page.session.$ending.get()).toBeUndefined();
      shiftWallClock(ms);
      page.slip();
    }
    expect(page.session.$ending.get()).toBe('lapsed');
    expect(stored('open-runs').runs).toEqual([]);
  });
});

describe('a run that is over by the time it is resumed', () => {
  it('deals no new cards in silence after the hour', async () => {
    const before = await play(SHORT);
    before.match(3);
    loadPage('/');
    shiftWallClock(3_600_000);
    const page = await play(`${SHORT}&run=${before.game().run.startedAt}`);
    expect([page.game(), page.session.$ending.get()]).toEqual([undefined, 'lapsed']);
  });

  it('nor when it has left storage', async () => {
    const page = await play(`${SHORT}&run=1`);
    expect([page.game(), page.session.$ending.get()]).toEqual([undefined, 'gone']);
  });
});

it.each([
  ['given up or finished', { version: 1, runs: [] }],
  ['cleared', null],
])('cannot finish a run that another tab has %s', async (_, value) => {
  const page = await play(SHORT);
  page.match(8);
  const last = page.game().dealt.answers[8];
  vi.advanceTimersByTime(50);
  storeElsewhere('open-runs', value);
  expect(page.pick(last)).toBeUndefined();
  expect(page.session.$ending.get()).toBe('elsewhere');
  loadPage('/');
  expect([stored('results'), stored('open-runs')]).toEqual([null, value]);
});

it('files a name typed in other capitals under the spelling that has results', async () => {
  store('results', storedResults(result(5000)));
  await (await play(`${SHORT}&name=ann`)).finish();
  expect(stored('results').runs.map(({ name }) => name)).toEqual(['Ann', 'Ann']);
});

it.each([
  ['blocked', blockStorage],
  ['full', fillStorage],
  ['newer', () => store('results', { version: 999 })],
])('carries a result to its page, marked unsaved, when storage is %s', async (cause, trouble) => {
  trouble();
  const address = await (await play(`${SHORT}&name=Ann`)).finish();
  expect(shownAt(address)).toMatchObject({ name: 'Ann', elapsedMs: 9000 });
  expect(address.searchParams.get('unsaved')).toBe(cause);
});
