import { href } from '../../../../i18n/links.ts';
import type { Locale } from '../../../../i18n/locales.ts';
import { dayAt, isDay, type Day } from '../../../../lib/day.ts';
import { wallNow } from '../../../../platform/clock.ts';
import { askToPersist } from '../../../../platform/storage/persist.ts';
import { expectsGame } from '../../../../platform/storage/under-way.ts';
import { choices } from '../../player/choices.ts';
import { playerNamed } from '../../player/names.ts';
import { resultQuery } from '../../rules/code.ts';
import { begun, dailyDeal, ended } from '../../rules/daily.ts';
import { newRun } from '../../rules/run.ts';
import type { OpenRun } from '../../run/open-runs.ts';
import type { Plan, Session } from '../../run/session.ts';
import { days } from './history.ts';

/** A restart keeps the day, so that past midnight it does not use up the new day's attempt. */
const planFor = (locale: Locale, day: Day): Plan => ({
  fresh(restarted) {
    const name = restarted?.name ?? playerNamed(choices.read().name);
    const run = newRun(name, dailyDeal(days.read().days, day), wallNow());
    return { ...run, mode: 'daily', modeDetail: day };
  },
  onStart: (run) => days.update((value) => ({ days: begun(value.days, day, run) })),
  keep(result) {
    askToPersist();
    const outcome = days.update((value) => ({ days: ended(value.days, day, result) }));
    const query = { ...resultQuery(result), day, ...(outcome !== 'saved' && { unsaved: outcome }) };
    return href(locale, 'daily/results/', query);
  },
});

const isDaily = (run: OpenRun): boolean => run.mode === 'daily' && isDay(run.modeDetail);

function resume(session: Session, locale: Locale): Promise<void> | undefined {
  const resumed = session.openRuns.resume(isDaily, isDaily);
  return resumed && session.begin(planFor(locale, resumed.modeDetail), resumed);
}

/** Starts today's deal, unless another tab has one under way: that would use it up unasked. */
export const startDaily = (session: Session, locale: Locale): Promise<void> =>
  resume(session, locale) ?? session.begin(planFor(locale, dayAt(wallNow())));

/** Goes on with a daily deal that was left open, if there is one. */
export async function resumeDaily(session: Session, locale: Locale): Promise<void> {
  const resuming = resume(session, locale);
  if (!resuming && expectsGame()) session.reportGone();
  await resuming;
}
