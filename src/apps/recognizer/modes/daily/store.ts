import { fill, formatDate } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { dayAt, isDay, noonOf, type Day } from '#lib/day.ts';
import { wallNow } from '#platform/clock.ts';
import { expectsGame } from '#platform/storage/under-way.ts';
import { days, keepDailyResult, noteDailyStart } from '#recognizer/records/days.ts';
import { resultQuery } from '#recognizer/rules/code.ts';
import { dailyDeal, playedOn, seedOf } from '#recognizer/rules/daily.ts';
import { isBy } from '#recognizer/rules/streak.ts';
import { newRun } from '#recognizer/rules/run.ts';
import type { Doubt } from '#recognizer/run/FirstTryForm.tsx';
import type { OpenRun } from '#recognizer/run/open-runs.ts';
import type { Plan, Session } from '#recognizer/run/session.ts';

/** A restart keeps the day, so that past midnight it does not use up the new day's attempt. */
const planFor = (day: Day, name: string): Plan => ({
  fresh() {
    const run = newRun(name, dailyDeal(days.recent(), day), wallNow());
    return { ...run, mode: 'daily', modeDetail: day };
  },
  onStart: (run) => noteDailyStart(day, run),
  note: () =>
    day === dayAt(wallNow())
      ? undefined
      : fill(t.daily.dealOfDate, { date: formatDate(noonOf(day)) }),
  keep(result, { misses }) {
    const outcome = keepDailyResult(day, result);
    const query = {
      ...resultQuery(result, misses),
      day,
      ...(outcome !== 'saved' && { unsaved: outcome }),
    };
    return href('daily/results/', query);
  },
});

export const isDaily = (run: OpenRun): boolean => run.mode === 'daily' && isDay(run.modeDetail);

const goOn = (session: Session, run: OpenRun): Promise<void> =>
  session.begin(planFor(run.modeDetail, run.name), run);

/** Starts today's deal, unless this player has one under way: that would use it up unasked. */
export function startDaily(session: Session, name: string): Promise<void> {
  const isTheirs = (run: OpenRun): boolean => isDaily(run) && isBy(run, name);
  const resumed = session.openRuns.resume(isTheirs, isTheirs);
  if (resumed) return goOn(session, resumed);
  return session.begin(planFor(dayAt(wallNow()), name));
}

/** Goes on with a daily deal that this tab or this player left open, if there is one. */
export async function resumeDaily(session: Session, name: string): Promise<void> {
  const resumed = session.openRuns.resume(isDaily, (run) => isBy(run, name));
  if (resumed) await goOn(session, resumed);
  else if (expectsGame()) session.reportGone();
}

/** Only a name that is new to the daily deal is asked: people who share a phone are not, every day. */
export function doubtAbout(name: string): Doubt | undefined {
  const [all, today] = [days.recent(), dayAt(wallNow())];
  const isKnown = all.some((played) => played.name !== undefined && isBy(played, name));
  if (isKnown || playedOn(all, today, name)) return undefined;
  const names = all.flatMap((played) => (played.day === today && played.name) || []);
  return names.length > 0 ? { cause: 'seen', names, seed: seedOf(today) } : undefined;
}
