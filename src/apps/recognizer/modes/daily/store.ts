import { href } from '../../../../i18n/links.ts';
import type { Locale } from '../../../../i18n/locales.ts';
import { dayAt, isDay, type Day } from '../../../../lib/day.ts';
import { wallNow } from '../../../../platform/clock.ts';
import { askToPersist } from '../../../../platform/storage/persist.ts';
import { resultQuery } from '../../rules/code.ts';
import { begun, DAILY_CARDS, ended, seedOf } from '../../rules/daily.ts';
import { newRun } from '../../rules/run.ts';
import { choices } from '../../player/choices.ts';
import { days } from './history.ts';
import { begin, type Plan } from '../../run/session.ts';
import { runToResume } from '../../run/open-runs.ts';

/** A restart keeps the day, so that past midnight it does not use up the new day's attempt. */
const planFor = (locale: Locale, day: Day): Plan => ({
  fresh() {
    const run = newRun(choices.read().name, DAILY_CARDS, seedOf(day), wallNow());
    return { ...run, mode: 'daily', tag: day };
  },
  onStart: (run) => days.update((value) => ({ days: begun(value.days, day, run) })),
  keep(result) {
    askToPersist();
    const outcome = days.update((value) => ({ days: ended(value.days, day, result) }));
    const query = { ...resultQuery(result), day, ...(outcome !== 'saved' && { unsaved: outcome }) };
    return href(locale, 'daily/results/', query);
  },
});

export const startDaily = (locale: Locale): Promise<void> =>
  begin(planFor(locale, dayAt(wallNow())));

/** Goes on with a daily deal that was left open, if there is one. */
export async function resumeDaily(locale: Locale): Promise<void> {
  const resumed = runToResume((run) => run.mode === 'daily' && isDay(run.tag));
  if (resumed) await begin(planFor(locale, resumed.tag), resumed);
}
