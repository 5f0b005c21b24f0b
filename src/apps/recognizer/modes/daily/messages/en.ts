import { forms } from '../../../../../i18n/text.ts';

export const en = {
  title: 'Daily deal',
  description: 'Twenty cards, the same for everyone today.',
  firstCounts: 'Your first attempt counts. Leaving or restarting uses it up.',
  counted: 'Your time today is {time}. Further runs are practice.',
  usedUp: 'Today’s attempt is used up. A practice run still keeps your streak.',
  unranked: 'The daily deal is kept apart from the rankings.',
  wasPractice: 'This was practice: only the day’s first attempt counts.',
  streak: forms({ one: 'Streak: {n} day', other: 'Streak: {n} days' }),
  streakDays: forms({ one: 'day in a row', other: 'days in a row' }),
  streakRule: 'Finish a run each day to keep it going.',
  share: 'Share today’s time',
  shareOfDate: 'Share your time of {date}',
  dealOfDate: 'This is the daily deal of {date}.',
  shareText: 'Recognizer daily deal, {date}: {time}',
  stakes: {
    leave: 'If this is today’s first attempt, leaving uses it up. The clock is still running.',
    restart: 'You get the same cards again, as practice. The clock is still running.',
  },
  resume: 'Resume the daily deal',
};
