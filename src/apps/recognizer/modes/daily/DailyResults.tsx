import { createMemo, onMount, Show, type JSX } from 'solid-js';
import { formatDate, pluralForm } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { isDay, noonOf, type Day } from '#lib/day.ts';
import { useQuery, useRecent } from '#ui/store.ts';
import { days } from '#recognizer/records/days.ts';
import type { Figure } from '#recognizer/records/Figures.tsx';
import { NoResult } from '#recognizer/records/results/NoResult.tsx';
import { NotSaved, Report } from '#recognizer/records/results/Report.tsx';
import { RenameTry } from '#recognizer/records/results/RenameTry.tsx';
import { ShareRun } from '#recognizer/records/results/ShareRun.tsx';
import { attemptIn, ended, playedOn, seedOf } from '#recognizer/rules/daily.ts';
import { streakOn } from '#recognizer/rules/streak.ts';
import { resultIn } from '#recognizer/rules/code-reader.ts';
import { invitationTo } from '#recognizer/rules/league-code.ts';
import { ShareDay } from './ShareDay.tsx';
import { isDaily } from './store.ts';

export function DailyResults(): JSX.Element {
  const query = useQuery();
  const saved = useRecent(days);
  onMount(() => void days.moveOldRows());

  const shown = createMemo(() => {
    const params = query();
    const carried = params && resultIn(params);
    const day = params?.get('day') ?? '';
    if (!carried || !isDay(day) || carried.seed !== seedOf(day)) return undefined;
    const ofDay = saved().filter((played) => played.day === day);
    // The address has the name that the run was played under, which may have been changed since.
    const kept = ofDay.find(({ startedAt }) => startedAt === carried.startedAt);
    const result = { ...carried, name: kept?.name ?? carried.name };
    // A run that storage does not have still counts on this page.
    const isMissing = params?.has('unsaved') || !ofDay.some(({ finished }) => finished);
    const known = isMissing ? ended(saved(), day, result) : saved();
    const own = playedOn(known, day, result.name);
    const attempt = own && attemptIn(own, result.name);
    return {
      result,
      day,
      attempt,
      streak: streakOn(known, day, result.name),
      names: ofDay.flatMap(({ name }) => name ?? []),
      mayRename: kept?.name !== undefined,
      isPractice: attempt?.startedAt !== result.startedAt || attempt.elapsedMs !== result.elapsedMs,
      isSaved: !isMissing,
    };
  });

  const verdict = (day: Day, streak: number): Figure[] => [
    [t.daily.title, formatDate(noonOf(day))],
    [streak, pluralForm(t.daily.streakDays, streak)],
  ];

  return (
    <Show when={shown()} fallback={<NoResult />}>
      {(now) => (
        <Report
          result={now().result}
          title={t.result.done}
          celebrate={!now().isPractice}
          verdict={verdict(now().day, now().streak)}
          againHref={href('daily/', { name: now().result.name })}
          isAgain={isDaily}
          besideName={
            <Show when={now().mayRename}>
              <RenameTry result={now().result} names={now().names} />
            </Show>
          }
          share={
            <Show
              when={now().attempt}
              keyed
              fallback={
                <ShareRun
                  invitation={invitationTo(now().result, true)}
                  label={t.result.challenge}
                />
              }
            >
              {(attempt) => <ShareDay day={now().day} attempt={attempt} />}
            </Show>
          }
        >
          <Show when={!now().isSaved}>
            <NotSaved />
          </Show>
          <Show when={now().isPractice} fallback={<p class="centred muted">{t.daily.unranked}</p>}>
            <p class="centred">{t.daily.wasPractice}</p>
          </Show>
        </Report>
      )}
    </Show>
  );
}
