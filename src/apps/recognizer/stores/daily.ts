import { href } from '../../../i18n/links.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { wallNow } from '../../../platform/clock.ts';
import { askToPersist } from '../../../platform/persist.ts';
import { resultQuery } from '../rules/code.ts';
import { begun, DAILY_CARDS, dayAt, ended, isDay, seedOf } from '../rules/daily.ts';
import { newRun } from '../rules/run.ts';
import { choices } from './choices.ts';
import { days } from './days.ts';
import { begin, type Plan } from './game.ts';
import { runToResume } from './open.ts';

const planFor = (locale: Locale): Plan => ({
  fresh() {
    const now = wallNow();
    const day = dayAt(now);
    const run = newRun(choices.read().name, DAILY_CARDS, seedOf(day), now);
    return { ...run, mode: 'daily', tag: day };
  },
  onStart: (run) => days.update((value) => ({ days: begun(value.days, run.tag, run) })),
  keep(result, day) {
    askToPersist();
    const outcome = days.update((value) => ({ days: ended(value.days, day, result) }));
    const query = { ...resultQuery(result), day, ...(outcome !== 'saved' && { unsaved: outcome }) };
    return href(locale, 'daily/results/', query);
  },
});

export const startDaily = (locale: Locale): Promise<void> => begin(planFor(locale));

/** Goes on with a daily deal that was left open, if there is one. */
export async function resumeDaily(locale: Locale): Promise<void> {
  const resumed = runToResume((run) => run.mode === 'daily' && isDay(run.tag));
  if (resumed) await begin(planFor(locale), resumed);
}
