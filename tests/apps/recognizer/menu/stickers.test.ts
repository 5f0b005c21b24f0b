// @vitest-environment jsdom
import { expect, it } from 'vitest';
import { addDays, dayAt } from '#lib/day.ts';
import { STICKERS } from '#recognizer/menu/stickers.ts';
import { keepClimb } from '#recognizer/records/climbs.ts';
import { days } from '#recognizer/records/days.ts';
import { LEVELS, TOP_LEVEL } from '#recognizer/rules/rivals.ts';
import { inFreshTab, shiftWallClock, store } from '../../../platform/tab.ts';

inFreshTab();

const DAY_MS = 86_400_000;
const RIVALS = LEVELS.map((level) => ({ text: `level ${level}` }));
const all = (name) => Object.values(STICKERS).map((read) => read(name, RIVALS));

function playDaily(daysAgo, finished = true) {
  const day = addDays(dayAt(Date.now()), -daysAgo);
  days.keep({
    day,
    name: 'Ann',
    dealVersion: 2,
    startedAt: 1,
    splits: [],
    wrongPicks: 0,
    finished,
  });
}

it.each([undefined, '{"cut', '[]', '{"days":7,"climbs":[null],"players":{}}'])(
  'says nothing on a first visit, nor about a damaged value: %s',
  (text) => {
    for (const key of text ? ['daily', 'ladder', 'due'] : []) store(key, text);
    expect(all('Ann')).toEqual([undefined, undefined, undefined]);
  },
);

it('follows a streak from day to day, for the name that has it', () => {
  playDaily(2);
  playDaily(1);
  playDaily(0, false);
  expect(STICKERS.today('ann')).toEqual({ text: '2-day streak', isDone: false });
  playDaily(0);
  expect(STICKERS.today('Ann')).toEqual({ text: '3-day streak', isDone: true });
  expect(STICKERS.today('Ben')).toEqual({ text: 'New cards!' });
  shiftWallClock(DAY_MS);
  expect(STICKERS.today('Ann')).toEqual({ text: '3-day streak', isDone: false });
  shiftWallClock(DAY_MS);
  expect(STICKERS.today('Ann')).toEqual({ text: 'New cards!' });
});

it('does not call the cards new once they have been seen', () => {
  playDaily(0, false);
  expect(STICKERS.today('Ann')).toBeUndefined();
});

it('names the next rival of whoever is on the ladder, until all are beaten', async () => {
  await keepClimb({ name: 'Ann', beaten: 2, startedAt: 1 });
  expect([all('ann')[0], all('Ben')[0]]).toEqual([{ text: 'level 3' }, undefined]);
  await keepClimb({ name: 'Ann', beaten: TOP_LEVEL, startedAt: 2 });
  expect(all('Ann')[0]).toBeUndefined();
});
