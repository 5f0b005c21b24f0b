// @vitest-environment jsdom
import { expect, it, vi } from 'vitest';
import { doubtAbout, resumeDaily, startDaily } from '#recognizer/modes/daily/store.ts';
import { seedOf } from '#recognizer/rules/daily.ts';
import { streakOn } from '#recognizer/rules/streak.ts';
import { inFreshTab, stored } from '../../../platform/tab.ts';
import { discardPage, loadPage } from '../player.ts';

inFreshTab();

async function startAt(time, zone = 'America/New_York') {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(Date.parse(time));
  const page = loadPage('/daily/');
  localStorage.removeItem('recognizer:open-runs');
  void startDaily(page.session, 'Ann');
  await page.dealt();
  return page;
}
const days = () => stored('daily').days;

it('is the same wherever the calendar shows the same date', async () => {
  const cardsAt = async (time, zone) => (await startAt(time, zone)).game().cards;
  const inNewYork = await cardsAt('2027-03-15T00:10-04:00');
  expect(inNewYork).toHaveLength(20);
  expect(await cardsAt('2027-03-15T00:10+14:00', 'Pacific/Kiritimati')).toEqual(inNewYork);
  expect(await cardsAt('2027-03-15T23:40-11:00', 'Pacific/Pago_Pago')).toEqual(inNewYork);
  expect(await cardsAt('2027-03-14T23:40-04:00')).not.toEqual(inNewYork);
});

it('makes a streak of three days across a clock change, and ranks none of them', async () => {
  for (const time of ['13T23:50-05:00', '14T23:50-04:00', '15T00:10-04:00']) {
    await (await startAt(`2027-03-${time}`)).finish();
  }
  expect(streakOn(days(), '2027-03-15', 'Ann')).toBe(3);
  expect(stored('results')).toBeNull();
});

it('counts a run across midnight once, for the day it began, even if reloaded', async () => {
  (await startAt('2027-03-15T23:59:50-04:00')).match(15);
  const page = loadPage();
  await Promise.all([resumeDaily(page.session, 'Ann'), page.dealt()]);
  expect(page.game().run.seed).toBe(seedOf('2027-03-15'));
  expect(page.game().note).toBe('This is the daily deal of Mar 15, 2027.');
  expect((await page.finish()).searchParams.get('day')).toBe('2027-03-15');
  expect(days()).toMatchObject([{ day: '2027-03-15', finished: true }]);
  expect(days()[0].splits).toHaveLength(19);
});

it('uses up the first attempt on a restart', async () => {
  const page = await startAt('2027-03-15T09:00-04:00');
  page.match(2);
  page.session.restart();
  await page.dealt();
  await page.finish();
  expect(days()).toMatchObject([{ splits: [], finished: true }]);
});

it('restarts with the same day’s cards after midnight, and leaves the new day untried', async () => {
  const page = await startAt('2027-03-15T23:59:50-04:00');
  page.match(15);
  page.session.restart();
  await page.dealt();
  expect(page.game().run.seed).toBe(seedOf('2027-03-15'));
  expect(days()).toMatchObject([{ day: '2027-03-15' }]);
});

it('goes on in a new tab after its own was killed', async () => {
  (await startAt('2027-03-15T09:00-04:00')).match(2);
  discardPage();
  const page = loadPage('/daily/');
  await Promise.all([resumeDaily(page.session, 'Ann'), page.dealt()]);
  await page.finish();
  expect(days()[0].splits).toHaveLength(19);
});

it('goes on with the attempt that another tab has begun, when Start is pressed', async () => {
  (await startAt('2027-03-15T09:00-04:00')).match(2);
  const page = loadPage('/daily/');
  await Promise.all([startDaily(page.session, 'Ann'), page.dealt()]);
  expect(page.game().run.matchedAt).toHaveLength(2);
});

it('neither hands Ann’s waiting run to Ben nor ends it for his', async () => {
  (await startAt('2027-03-15T09:00-04:00')).match(2);
  const page = loadPage('/daily/');
  await resumeDaily(page.session, 'Ben');
  expect(page.game()).toBeUndefined();
  await Promise.all([startDaily(page.session, 'Ben'), page.dealt()]);
  await page.finish();
  expect(days().map(({ name, splits }) => [name, splits.length])).toEqual([
    ['Ann', 0],
    ['Ben', 19],
  ]);
  expect(stored('open-runs').runs).toMatchObject([{ name: 'Ann', matchedAt: [1000, 2000] }]);
});

it('asks a new name whether it has seen today’s cards, and a regular never', async () => {
  await (await startAt('2027-03-14T09:00-04:00')).finish();
  expect(doubtAbout('Ben')).toMatchObject({ cause: 'seen', names: ['Ann'] });
  vi.setSystemTime(Date.parse('2027-03-15T09:00-04:00'));
  expect(doubtAbout('Ben')).toBeUndefined();
  const page = loadPage('/daily/');
  await Promise.all([startDaily(page.session, 'Ben'), page.dealt()]);
  expect(doubtAbout('Ann')).toBeUndefined();
});
