// @vitest-environment jsdom
import { expect, it, vi } from 'vitest';
import { knownLeague } from '../../../../src/apps/recognizer/modes/challenge/known.ts';
import { createChallenge } from '../../../../src/apps/recognizer/modes/challenge/store.ts';
import { seedOf } from '../../../../src/apps/recognizer/rules/daily.ts';
import { pairAt } from '../../../../src/apps/recognizer/rules/deal.ts';
import { resultIn } from '../../../../src/apps/recognizer/rules/decode.ts';
import {
  decodeLeague,
  encodeLeague,
  invitationTo,
} from '../../../../src/apps/recognizer/rules/league-code.ts';
import { rowsOf } from '../../../../src/apps/recognizer/rules/league.ts';
import { dayAt } from '../../../../src/lib/day.ts';
import { inFreshTab, store, stored } from '../../../platform/tab.ts';
import { dealFrom, result, storedResults } from '../examples.ts';
import { loadPage } from '../player.ts';
import sample from '../samples/link-1.json';

inFreshTab();

const RELEASED = decodeLeague(new URL(sample.link).searchParams.get('c'));
const linkTo = (run) => decodeLeague(encodeLeague(invitationTo(run)));
const tableOf = ({ league }) =>
  rowsOf(knownLeague(league).entries).map(({ place, entry }) => [
    place,
    entry.name,
    entry.elapsedMs,
  ]);

async function accept(invitation = RELEASED, name = 'Ben') {
  vi.advanceTimersByTime(5000);
  const page = loadPage('/challenge/');
  await Promise.all([createChallenge(page.session, 'de', invitation).start(name), page.dealt()]);
  return page;
}

it('deals a released link’s cards at its pace, and ends with both runs, unranked', async () => {
  const page = await accept();
  const { seed, splits } = sample.recording;
  expect(page.game().cards[0]).toEqual(pairAt(dealFrom(seed, 10), 0).current);
  expect(page.game().pace).toEqual(splits);
  const { pathname, searchParams } = await page.finish();
  expect(pathname).toBe('/de/challenge/results/');
  expect(decodeLeague(searchParams.get('c'))).toEqual(RELEASED);
  expect(resultIn(searchParams)).toMatchObject({ seed, name: 'Ben', elapsedMs: 9000 });
  expect(searchParams.has('practice')).toBe(false);
  expect(stored('choices')).toBeNull();
  expect(stored('results')).toBeNull();
});

it('goes on after a reload, with the same cards only', async () => {
  (await accept()).match(2);
  loadPage('/');
  const page = loadPage();
  await createChallenge(page.session, 'de', linkTo(result(9000))).open();
  expect(page.game()).toBeUndefined();
  await Promise.all([createChallenge(page.session, 'de', RELEASED).open(), page.dealt()]);
  expect(page.game().run.matchedAt).toEqual([1000, 2000]);
});

it('counts a player’s first try only, whatever the capitals', async () => {
  await (await accept()).finish(4000);
  const again = await (await accept(RELEASED, 'ben')).finish(500);
  expect(again.searchParams.has('practice')).toBe(true);
  await (await accept(RELEASED, 'Cy')).finish();
  expect(tableOf(RELEASED)).toEqual([
    [1, 'Cy', 9000],
    [2, 'Đurđa 🐞', 25_007],
    [3, 'Ben', 36_000],
  ]);
});

it('takes a restarted try for practice', async () => {
  const page = await accept();
  page.match(8);
  page.session.restart();
  await page.dealt();
  await page.finish(200);
  expect(tableOf(RELEASED).at(-1)).toEqual([undefined, 'Ben', 1800]);
});

it.each([
  ['Ben', 'Cy'],
  ['Cy', 'Ben'],
])('joins the replies of %s and %s with the sender’s own run', async (...order) => {
  const mine = result(12_000);
  store('results', storedResults(mine));
  const times = { Ben: 11_000, Cy: 13_000 };
  for (const name of order) {
    const reply = linkTo(result(times[name], { name }));
    await createChallenge(loadPage('/challenge/').session, 'en', reply).open();
  }
  expect(tableOf(linkTo(mine))).toEqual([
    [1, 'Ben', 11_000],
    [2, 'Ann', 12_000],
    [3, 'Cy', 13_000],
  ]);
});

it('makes a link to today’s daily deal the day’s attempt', async () => {
  const day = dayAt(Date.now());
  const daily = linkTo(result(30_000, { cardCount: 20, seed: seedOf(day) }));
  await (await accept(daily)).finish();
  expect(stored('daily').days).toMatchObject([
    { day, splits: Array(19).fill(1000), finished: true },
  ]);
  const second = await (await accept(daily, 'Cy')).finish(500);
  expect(second.searchParams.has('practice')).toBe(true);
});

it('sets no pace by guesswork', async () => {
  expect((await accept(linkTo(result(5400, { wrongPicks: 22 })))).game().pace).toBeUndefined();
});
