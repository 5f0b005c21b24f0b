// @vitest-environment jsdom
import { expect, it, vi } from 'vitest';
import { doubtAbout, hasSeen, joinLeague, knownLeague } from '#recognizer/modes/challenge/known.ts';
import { createChallenge } from '#recognizer/modes/challenge/store.ts';
import { keptFor, leagues } from '#recognizer/records/leagues.ts';
import { renamePlayer, renameResult } from '#recognizer/records/rename.ts';
import { results } from '#recognizer/records/results.ts';
import { seedOf } from '#recognizer/rules/daily.ts';
import { pairAt } from '#recognizer/rules/deal.ts';
import { resultIn } from '#recognizer/rules/code-reader.ts';
import { decodeLeague, encodeLeague, invitationTo } from '#recognizer/rules/league-code.ts';
import { rowsOf } from '#recognizer/rules/league.ts';
import { dayAt } from '#lib/day.ts';
import { range } from '#lib/list.ts';
import { inFreshTab, store, stored, withIndexedDb } from '../../../platform/tab.ts';
import { dealFrom, result, storedResults } from '../examples.ts';
import { loadPage } from '../player.ts';
import sample from '../samples/link-1.json';
import { speak } from '../../../speak.ts';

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
  await Promise.all([createChallenge(page.session, invitation).start(name), page.dealt()]);
  return page;
}

it('deals a released link’s cards at its pace, and ends with both runs, unranked', async () => {
  speak('de');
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
  await createChallenge(page.session, linkTo(result(9000))).open('Ben');
  expect(page.game()).toBeUndefined();
  await Promise.all([createChallenge(page.session, RELEASED).open('Ben'), page.dealt()]);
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
    await createChallenge(loadPage('/challenge/').session, reply).open('Ann');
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
  expect(second.searchParams.has('practice')).toBe(false);
  store('choices', { version: 1, name: 'Dee' });
  expect(tableOf(daily)).toEqual([
    [1, 'Cy', 9500],
    [2, 'Ben', 19_000],
    [3, 'Ann', 30_000],
  ]);
});

it('sets no pace by guesswork', async () => {
  expect((await accept(linkTo(result(5400, { wrongPicks: 22 })))).game().pace).toBeUndefined();
});

it('asks about a name that is in the table, and counts a namesake’s time', async () => {
  const link = linkTo(result(12_000, { name: 'Ben' }));
  expect(doubtAbout(link.league, 'Cy')).toBeUndefined();
  expect(doubtAbout(link.league, 'ben')).toMatchObject({ cause: 'listed', names: ['Ben'] });
  await (await accept(link)).finish();
  expect(tableOf(link)).toEqual([
    [1, 'Ben', 9000],
    [2, 'Ben', 12_000],
  ]);
});

it('takes a run for practice once its player has owned up to the one in the table', async () => {
  const seed = seedOf(dayAt(Date.now()));
  const link = linkTo(result(30_000, { name: 'Ben', cardCount: 20, seed, startedAt: Date.now() }));
  doubtAbout(link.league, 'Ben').claim();
  expect((await (await accept(link)).finish()).searchParams.has('practice')).toBe(true);
  expect(tableOf(link)).toEqual([[1, 'Ben', 30_000]]);
  expect(stored('daily').days).toMatchObject([{ splits: [], finished: true }]);
});

it('asks a new name on a device that has seen the cards, even in an unfinished run', async () => {
  (await accept()).match(2);
  expect(doubtAbout(RELEASED.league, 'Ben')).toBeUndefined();
  expect(doubtAbout(RELEASED.league, 'Cy')).toMatchObject({ cause: 'seen', names: ['Ben'] });
});

it('shows a result that was named after its link went out once, under that name', async () => {
  const mine = result(12_000, { name: 'Player' });
  const sent = linkTo(mine);
  store('results', storedResults(mine));
  await joinLeague(sent.league);
  await renameResult(mine, 'Zoe');
  expect(tableOf(sent)).toEqual([[1, 'Zoe', 12_000]]);
  expect(results.format.merge([mine], results.recent())).toMatchObject([{ name: 'Zoe' }]);
});

it('renames a player’s days and tries, and makes practice of a merged second try', async () => {
  const daily = linkTo(result(30_000, { cardCount: 20, seed: seedOf(dayAt(Date.now())) }));
  await (await accept(daily, 'Ben')).finish();
  await (await accept(daily, 'Benny')).finish(500);
  await renamePlayer('Benny', 'Ben');
  await renamePlayer('Ben', 'Bo');
  await renamePlayer('Ann', 'Not hers to rename');
  expect(tableOf(daily)).toEqual([
    [1, 'Bo', 19_000],
    [2, 'Ann', 30_000],
    [undefined, 'Bo', 9500],
  ]);
  expect(stored('daily').days).toMatchObject([{ name: 'Bo', splits: Array(19).fill(1000) }]);
  expect(hasSeen(daily.league, 'Ben')).toBe(false);
});

it('finds a league again after 2,000 others', async () => {
  await (await accept()).finish();
  withIndexedDb();
  const first = keptFor(RELEASED.league);
  const later = range(2000).map((seed) => ({ ...first, seed, openedAt: Date.now() + 1 }));
  await leagues.change((all) => [...all, ...later]);
  expect(keptFor(RELEASED.league)).toBeUndefined();
  vi.advanceTimersByTime(5000);
  await joinLeague(RELEASED.league);
  expect(keptFor(RELEASED.league)).toEqual({ ...first, openedAt: Date.now() });
  expect(await leagues.all()).toHaveLength(2001);
});
