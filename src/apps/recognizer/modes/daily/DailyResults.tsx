import { createMemo, Show, type JSX } from 'solid-js';
import { formatDate } from '../../../../i18n/format.ts';
import { href } from '../../../../i18n/links.ts';
import { pluralForm } from '../../../../i18n/text.ts';
import { isDay, noonOf, type Day } from '../../../../lib/day.ts';
import { useSaved } from '../../../../ui/store.ts';
import type { DailyMessages } from './messages/index.ts';
import { seedOf, streakOn } from '../../rules/daily.ts';
import { resultIn } from '../../rules/decode.ts';
import { days } from './history.ts';
import { useQuery } from '../../../../ui/address.ts';
import type { Figure } from '../../records/Figures.tsx';
import { NoResult } from '../../records/results/NoResult.tsx';
import { NotSaved } from '../../records/results/NotSaved.tsx';
import { Report, type ReportProps } from '../../records/results/Report.tsx';
import { ShareDay } from './ShareDay.tsx';

export function DailyResults(props: ReportProps & { daily: DailyMessages }): JSX.Element {
  const query = useQuery();
  const saved = useSaved(days);

  const shown = createMemo(() => {
    const params = query();
    const result = params && resultIn(params);
    const day = params?.get('day') ?? '';
    if (!result || !isDay(day) || result.seed !== seedOf(day)) return undefined;
    const played = saved().days.find((each) => each.day === day);
    const isPractice = played !== undefined && played.startedAt !== result.startedAt;
    return { result, day, isPractice, isSaved: played?.finished && !params?.has('unsaved') };
  });

  function figures(day: Day): Figure[] {
    const { locale } = props.texts;
    const streak = streakOn(saved().days, day);
    return [
      [formatDate(locale, noonOf(day)), props.daily.title],
      [streak, pluralForm(locale, props.daily.streakDays, streak)],
    ];
  }

  return (
    <Show when={shown()} fallback={<NoResult texts={props.texts} t={props.t} />}>
      {(now) => (
        <Report
          texts={props.texts}
          t={props.t}
          result={now().result}
          title={props.t.done}
          celebrate={!now().isPractice}
          figures={figures(now().day)}
        >
          <Show when={!now().isSaved}>
            <NotSaved t={props.t} />
          </Show>
          <Show
            when={now().isPractice}
            fallback={
              <ShareDay
                texts={props.texts}
                t={props.daily}
                played={{ day: now().day, splits: now().result.splits }}
              />
            }
          >
            <p class="centred muted">{props.daily.wasPractice}</p>
          </Show>
          <p class="centred muted">{props.daily.unranked}</p>
          <a class="button primary" href={href(props.texts.locale, 'daily/')}>
            {props.t.again}
          </a>
        </Report>
      )}
    </Show>
  );
}
