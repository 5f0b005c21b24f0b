import { href } from '#i18n/links.ts';
import type { LinkRefusal } from '#lib/link-code.ts';
import { wallNow } from '#platform/clock.ts';
import { expectsGame } from '#platform/storage/under-way.ts';
import { keepDailyResult, noteDailyStart } from '#recognizer/records/days.ts';
import { keepLeague } from '#recognizer/records/leagues.ts';
import { resultQuery } from '#recognizer/rules/code.ts';
import { isBy } from '#recognizer/rules/streak.ts';
import { decodeLeague, encodeLeague, type Invitation } from '#recognizer/rules/league-code.ts';
import { dealKey, paceIn, withRun } from '#recognizer/rules/league.ts';
import { newRun, type RunDeal } from '#recognizer/rules/run.ts';
import type { OpenRun } from '#recognizer/run/open-runs.ts';
import type { Plan, Session } from '#recognizer/run/session.ts';
import { deckSentWith, type TimedDeck } from '#recognizer/run/timed-deck.ts';
import { dailyDayOf, hasSeen, joinLeague, knownLeague } from './known.ts';

/** An invitation, with its deck if that is not the main one. */
export interface Received extends Invitation {
  deck?: TimedDeck;
}

export function receive(code: string | null, fragment: string): Received | LinkRefusal {
  const invitation = decodeLeague(code);
  if (typeof invitation === 'string') return invitation;
  const deck = deckSentWith(invitation.league, fragment);
  return typeof deck === 'string' ? deck : { ...invitation, deck };
}

export const challengeHref = (invitation: Received, more?: { name: string }): string =>
  href('challenge/', { c: encodeLeague(invitation), ...more }) + (invitation.deck?.fragment ?? '');

export interface Challenge {
  /** Joins the link to the league kept here, and goes on with this tab's or this player's run. */
  open(name: string): Promise<void>;
  /** Once open: starts a run, or goes on with the one that this player has begun. */
  start(name: string): Promise<void>;
}

export const isChallengeAt = (run: OpenRun, dealt: RunDeal): boolean =>
  run.mode === 'challenge' && dealKey(run) === dealKey(dealt);

export function createChallenge(session: Session, invitation: Received): Challenge {
  const { league, sender, deck } = invitation;
  const fragment = deck?.fragment;
  const code = encodeLeague(invitation);
  const hasTheseCards = (run: OpenRun): boolean => isChallengeAt(run, league);

  const planFor = (name: string): Plan => ({
    fresh: () => ({
      ...newRun(name, league, wallNow()),
      mode: 'challenge',
      modeDetail: code,
      ...(fragment && { fragment }),
    }),
    ...(deck && { deal: () => deck.dealt, faces: () => deck.faces }),
    pace: () => paceIn(knownLeague(league), sender),
    onStart(run) {
      keepLeague(league, [{ name, startedAt: run.startedAt }]);
      const day = dailyDayOf(run, run.startedAt);
      if (day) noteDailyStart(day, run);
    },
    keep(result, run) {
      const isPractice = hasSeen(league, name, run.startedAt);
      const outcome = keepLeague(withRun(knownLeague(league), result, isPractice));
      const day = dailyDayOf(run, run.startedAt);
      if (day) keepDailyResult(day, result);
      return (
        href('challenge/results/', {
          ...resultQuery(result, run.misses, deck?.ids),
          ...(isPractice && { practice: 1 }),
          ...(outcome !== 'saved' && { unsaved: outcome }),
          c: code,
        }) + (fragment ?? '')
      );
    },
  });

  return {
    async open(name) {
      await joinLeague(league);
      const resumed = session.openRuns.resume(hasTheseCards, (run) => isBy(run, name));
      if (resumed) await session.begin(planFor(resumed.name), resumed);
      else if (expectsGame()) session.reportGone();
    },
    start(name) {
      const isTheirs = (run: OpenRun): boolean => hasTheseCards(run) && isBy(run, name);
      const resumed = session.openRuns.resume(isTheirs, isTheirs);
      return session.begin(planFor(resumed?.name ?? name), resumed);
    },
  };
}
