import { href } from '../../../../i18n/links.ts';
import type { Locale } from '../../../../i18n/locales.ts';
import { wallNow } from '../../../../platform/clock.ts';
import { expectsGame } from '../../../../platform/storage/under-way.ts';
import { playerNamed } from '../../player/names.ts';
import { encode, resultQuery } from '../../rules/code.ts';
import type { Recording } from '../../rules/result.ts';
import { newRun } from '../../rules/run.ts';
import type { OpenRun } from '../../run/open-runs.ts';
import type { Plan, Session } from '../../run/session.ts';

export interface Challenge {
  /** Starts a run against the rival, or goes on with the one that another tab has begun. */
  start(name: string): Promise<void>;
  /** Goes on with a run against this rival that was left open, if there is one. */
  resume(): Promise<void>;
}

export function createChallenge(session: Session, locale: Locale, rival: Recording): Challenge {
  const code = encode(rival);
  const isAgainstRival = (run: OpenRun): boolean =>
    run.mode === 'challenge' && run.modeDetail === code;
  const openRun = (): OpenRun | undefined =>
    session.openRuns.resume(isAgainstRival, isAgainstRival);

  const planFor = (name: string): Plan => ({
    fresh: () => ({ ...newRun(name, rival, wallNow()), mode: 'challenge', modeDetail: code }),
    pace: () => rival.splits,
    keep: (result) => href(locale, 'challenge/results/', { ...resultQuery(result), c: code }),
  });

  return {
    start(name) {
      const resumed = openRun();
      return session.begin(planFor(resumed?.name ?? playerNamed(name)), resumed);
    },
    async resume() {
      const resumed = openRun();
      if (resumed) await session.begin(planFor(resumed.name), resumed);
      else if (expectsGame()) session.reportGone();
    },
  };
}
