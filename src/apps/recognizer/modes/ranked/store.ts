// The play page's two modes: a ranked run, and the unranked replay of a given seed.
import { href } from '../../../../i18n/links.ts';
import type { Locale } from '../../../../i18n/locales.ts';
import { tidyName } from '../../../../lib/name.ts';
import { wallNow } from '../../../../platform/clock.ts';
import { cameFromSite, replaceHistory, urlParams } from '../../../../platform/page/address.ts';
import { freshSeed } from '../../../../platform/seed.ts';
import { resultQuery } from '../../rules/code.ts';
import { deal } from '../../rules/deal.ts';
import { bestOf } from '../../rules/ranking.ts';
import type { PlayRequest } from '../../rules/request.ts';
import { isRecording } from '../../rules/result.ts';
import { newRun, type Size } from '../../rules/run.ts';
import { prepare } from '../../run/dealer.ts';
import { choices, choose } from '../../player/choices.ts';
import { begin, type Plan } from '../../run/session.ts';
import { runToResume, type ModeRun } from '../../run/open-runs.ts';
import { keepResult, results } from '../../records/results.ts';

let seedAhead: number | undefined;

function takeSeed(): number {
  const seed = seedAhead ?? freshSeed();
  seedAhead = undefined;
  return seed;
}

/** For a page loaded ahead: lays out its cards, but stores nothing and starts no clock. */
export function prepareRequested({ cards, seed }: PlayRequest): void {
  if (cards) void prepare(deal(seed ?? (seedAhead = freshSeed()), cards));
  // Rehearses the run's reads, which are slow only the first time. The answers are not used.
  results.read();
  runToResume(() => false);
}

function planFor(locale: Locale, cards: Size, replaySeed?: number): Plan {
  // The address carries the name where storage cannot.
  const name = tidyName(urlParams().get('name') ?? choices.read().name);
  let seed = replaySeed;
  return {
    fresh(): ModeRun {
      const mode = seed === undefined ? 'ranked' : 'replay';
      return { ...newRun(name, cards, seed ?? takeSeed(), wallNow()), mode, tag: '' };
    },
    onRestart() {
      // Restart deals afresh, so the address must no longer ask for the seed.
      if (seed !== undefined) replaceHistory(null, href(locale, 'play/', { cards }));
      seed = undefined;
    },
    pace(run) {
      if (seed !== undefined || !choices.read().pace) return undefined;
      const best = bestOf(results.read().runs, run.name, cards);
      return best && isRecording(best) ? best.splits : undefined;
    },
    keep(result) {
      const query = resultQuery(result);
      if (seed !== undefined) return href(locale, 'results/', { ...query, replay: 1 });
      const outcome = keepResult(result);
      choose({ cards });
      return href(locale, 'results/', outcome === 'saved' ? query : { ...query, unsaved: outcome });
    },
  };
}

export function playRequested(locale: Locale, { cards, seed }: PlayRequest): Promise<void> {
  const resumed = runToResume(
    (run) =>
      run.cards === (cards ?? run.cards) &&
      (seed === undefined ? run.mode === 'ranked' : run.mode === 'replay' && run.seed === seed),
    // A link to play, or a second tab, means a new run. The menu's way back names its run.
    (run) => !run.isHeld && !cameFromSite(),
  );
  return begin(planFor(locale, cards ?? resumed?.cards ?? choices.read().cards, seed), resumed);
}
