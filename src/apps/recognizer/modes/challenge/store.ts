import { href } from '../../../../i18n/links.ts';
import type { Locale } from '../../../../i18n/locales.ts';
import { wallNow } from '../../../../platform/clock.ts';
import { encode, resultQuery } from '../../rules/code.ts';
import type { Recording } from '../../rules/result.ts';
import { newRun } from '../../rules/run.ts';
import { choices } from '../../player/choices.ts';
import { begin, type Plan } from '../../run/session.ts';
import { runToResume } from '../../run/open-runs.ts';

const planFor = (locale: Locale, rival: Recording): Plan => ({
  fresh: () => ({
    ...newRun(choices.read().name, rival.cards, rival.seed, wallNow()),
    mode: 'challenge',
    tag: encode(rival),
  }),
  pace: () => rival.splits,
  keep: (result) =>
    href(locale, 'challenge/results/', { ...resultQuery(result), c: encode(rival) }),
});

export const startChallenge = (locale: Locale, rival: Recording): Promise<void> =>
  begin(planFor(locale, rival));

/** Goes on with a run against this rival that was left open, if there is one. */
export async function resumeChallenge(locale: Locale, rival: Recording): Promise<void> {
  const resumed = runToResume((run) => run.mode === 'challenge' && run.tag === encode(rival));
  if (resumed) await begin(planFor(locale, rival), resumed);
}
