import { createMemo, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { useQuery } from '#ui/store.ts';
import { NoResult } from '#recognizer/records/results/NoResult.tsx';
import { NotSaved, Report } from '#recognizer/records/results/Report.tsx';
import { RenameTry } from '#recognizer/records/results/RenameTry.tsx';
import { ShareRun } from '#recognizer/records/results/ShareRun.tsx';
import { resultIn } from '#recognizer/rules/code-reader.ts';
import {
  dealKey,
  entryOf,
  isPlayedBy,
  isSameRun,
  outcomeOf,
  rivalOf,
  withRun,
} from '#recognizer/rules/league.ts';
import { seenBy, useKnownLeague } from './known.ts';
import { LeagueTable } from './LeagueTable.tsx';
import { SideBySide } from './SideBySide.tsx';
import { challengeHref, isChallengeAt, receive } from './store.ts';

export function ChallengeResults(): JSX.Element {
  const query = useQuery();
  const known = useKnownLeague();

  const race = createMemo(() => {
    const params = query();
    if (!params) return undefined;
    const [result, invitation] = [resultIn(params), receive(params.get('c'), location.hash)];
    if (!result || typeof invitation === 'string') return undefined;
    if (dealKey(result) !== dealKey(invitation.league)) return undefined;

    const isPractice = params.has('practice');
    const league = withRun(known(invitation.league), result, isPractice);
    const played = entryOf(result, isPractice);
    const listed = league.entries.find((entry) => isSameRun(entry, played));
    const mine = listed ?? played;
    const counted = listed ?? league.entries.find((entry) => isPlayedBy(entry, result.name));
    return {
      result: { ...result, name: mine.name },
      counted,
      mine,
      outcome: outcomeOf(league.entries, mine),
      rival: rivalOf(league, mine, invitation.sender),
      reply: { league, sender: counted?.splits.length ? counted : invitation.sender },
      againHref: challengeHref(invitation, { name: mine.name }),
      deck: invitation.deck,
    };
  });

  return (
    <Show when={race()} fallback={<NoResult />}>
      {(now) => (
        <Report
          result={now().result}
          deck={now().deck}
          rival={now().rival?.splits}
          title={t.challenge.outcomes[now().outcome]}
          celebrate={now().outcome === 'won'}
          verdict={[]}
          againHref={now().againHref}
          isAgain={(run) => isChallengeAt(run, now().result)}
          besideName={
            <Show when={now().mine === now().counted && !query()?.has('unsaved')}>
              <RenameTry result={now().result} names={seenBy(now().reply.league)} />
            </Show>
          }
          share={
            <ShareRun
              invitation={now().reply}
              fragment={now().deck?.fragment}
              label={t.challenge.sendOn}
            />
          }
          details={
            <Show when={now().rival}>
              {(rival) => (
                <div class="panel">
                  <SideBySide mine={now().mine} rival={rival()} />
                </div>
              )}
            </Show>
          }
        >
          <LeagueTable entries={now().reply.league.entries} mine={now().counted} />
          <Show when={query()?.has('unsaved')}>
            <NotSaved />
          </Show>
          <Show
            when={now().outcome === 'practice'}
            fallback={<p class="centred muted">{t.challenge.unranked}</p>}
          >
            <p class="centred">{t.challenge.wasPractice}</p>
          </Show>
        </Report>
      )}
    </Show>
  );
}
