// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest';
import { seedOf, streakOn } from '../../../../src/apps/recognizer/rules/daily.ts';
import { deal, pairAt } from '../../../../src/apps/recognizer/rules/deal.ts';
import { decode, resultIn } from '../../../../src/apps/recognizer/rules/decode.ts';
import { inFreshTab, stored } from '../../../platform/tab.ts';
import sample from '../samples/link-1.json';
import { discardPage, loadPage } from './player.ts';

inFreshTab();

describe('the daily deal', () => {
  async function startAt(time, zone = 'America/New_York') {
    vi.stubEnv('TZ', zone);
    vi.setSystemTime(Date.parse(time));
    const page = await loadPage('/daily/');
    void page.startDaily('en');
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
      (await startAt(`2027-03-${time}`)).finish();
    }
    expect(streakOn(days(), '2027-03-15')).toBe(3);
    expect(stored('results')).toBeNull();
  });

  it('counts a run across midnight once, for the day it began, even if reloaded', async () => {
    (await startAt('2027-03-15T23:59:50-04:00')).match(15);
    const page = await loadPage();
    await Promise.all([page.resumeDaily('en'), page.dealt()]);
    expect(page.game().run.seed).toBe(seedOf('2027-03-15'));
    expect(page.finish().searchParams.get('day')).toBe('2027-03-15');
    expect(days()).toMatchObject([{ day: '2027-03-15', finished: true }]);
    expect(days()[0].splits).toHaveLength(19);
  });

  it('uses up the first attempt on a restart', async () => {
    const page = await startAt('2027-03-15T09:00-04:00');
    page.match(2);
    page.restart();
    await page.dealt();
    page.finish();
    expect(days()).toMatchObject([{ splits: [], finished: true }]);
  });

  it('restarts with the same day’s cards after midnight, and leaves the new day untried', async () => {
    const page = await startAt('2027-03-15T23:59:50-04:00');
    page.match(15);
    page.restart();
    await page.dealt();
    expect(page.game().run.seed).toBe(seedOf('2027-03-15'));
    expect(days()).toMatchObject([{ day: '2027-03-15' }]);
  });

  it('goes on in a new tab after its own was killed', async () => {
    (await startAt('2027-03-15T09:00-04:00')).match(2);
    discardPage();
    const page = await loadPage('/daily/');
    await Promise.all([page.resumeDaily('en'), page.dealt()]);
    page.finish();
    expect(days()[0].splits).toHaveLength(19);
  });
});

describe('a challenge', () => {
  const rival = sample.recording;

  async function accept() {
    const page = await loadPage('/challenge/');
    await Promise.all([page.startChallenge('de', rival), page.dealt()]);
    return page;
  }

  it('deals the rival’s cards at the rival’s pace, and ends with both runs, unranked', async () => {
    const page = await accept();
    expect(page.game().cards[0]).toEqual(pairAt(deal(rival.seed, 10), 0).current);
    expect(page.game().pace).toEqual(rival.splits);
    const { pathname, searchParams } = page.finish();
    expect(pathname).toBe('/de/challenge/results/');
    expect(decode(searchParams.get('c'))).toEqual(rival);
    expect(resultIn(searchParams)).toMatchObject({ seed: rival.seed, elapsedMs: 9000 });
    expect(stored('results')).toBeNull();
  });

  it('goes on after a reload, against the same rival only', async () => {
    (await accept()).match(2);
    const page = await loadPage();
    await page.resumeChallenge('de', { ...rival, name: 'Other' });
    expect(page.game()).toBeUndefined();
    await Promise.all([page.resumeChallenge('de', rival), page.dealt()]);
    expect(page.game().run.matchedAt).toEqual([1000, 2000]);
  });
});

describe('practice', () => {
  const open = async () => {
    vi.resetModules();
    const practice = await import('../../../../src/apps/recognizer/modes/practice/store.ts');
    practice.resumePractice();
    return practice;
  };

  it('survives a reload, stores nothing, and ends when left', async () => {
    const before = await open();
    before.startPractice(4);
    before.countMatch();
    const after = await open();
    expect(after.$practice.get()).toEqual({ ...before.$practice.get(), symbols: 4, matches: 1 });
    after.leavePractice();
    expect((await open()).$practice.get()).toBeUndefined();
    expect(localStorage).toHaveLength(0);
  });

  it.each(['text', { symbols: 5, seed: 1, matches: 0 }, { symbols: 4, seed: 1, matches: 10 }])(
    'does not resume from %j',
    async (state) => {
      history.replaceState(state, '');
      expect((await open()).$practice.get()).toBeUndefined();
    },
  );
});
