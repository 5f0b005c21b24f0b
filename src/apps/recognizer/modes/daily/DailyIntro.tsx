import { createMemo, createSignal, For, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { fill, formatTime, formatWeekday, plural } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { numberLocale, t } from '#i18n/texts.ts';
import { addDays, dayAt, noonOf, type Day } from '#lib/day.ts';
import { range, sum } from '#lib/list.ts';
import { wallNow } from '#platform/clock.ts';
import { Changing } from '#ui/Changing.tsx';
import { useRecent } from '#ui/store.ts';
import { usePlaying } from '#recognizer/player/playing.ts';
import { days } from '#recognizer/records/days.ts';
import { attemptIn, playedOn, type DayPlayed } from '#recognizer/rules/daily.ts';
import { daysFinishedBy, streakOn } from '#recognizer/rules/streak.ts';
import { Icon } from '#ui/Icon.tsx';
import { doubtAbout, isDaily, resumeDaily, startDaily } from './store.ts';
import { WaysBack } from '#recognizer/run/WaysBack.tsx';
import { EndingNotice } from '#recognizer/run/EndingNotice.tsx';
import { FirstTryForm } from '#recognizer/run/FirstTryForm.tsx';
import { session } from '#recognizer/run/session.ts';
import './Daily.css';
import { ShareDay } from './ShareDay.tsx';

const BLANK = '\u00a0';

export function DailyIntro(): JSX.Element {
  const saved = useRecent(days);
  const playing = usePlaying();
  const [today, setToday] = createSignal<Day>();
  const played = (day = today()): DayPlayed | undefined =>
    day ? playedOn(saved(), day, playing.name()) : undefined;

  const counted = createMemo(() => {
    const own = played();
    const attempt = own && attemptIn(own, playing.name());
    return attempt && { day: own.day, attempt };
  });

  onMount(() => {
    // The page may lie open past midnight.
    const lookAtCalendar = (): void => void setToday(dayAt(wallNow()));
    const looking = setInterval(lookAtCalendar, 1000);
    onCleanup(() => clearInterval(looking));
    lookAtCalendar();
    void resumeDaily(session, playing.name());
  });

  function part(options: Intl.DateTimeFormatOptions): string {
    const day = today();
    return day ? noonOf(day).toLocaleDateString(numberLocale(), options) : BLANK;
  }

  function streak(): number {
    const day = today();
    return day ? streakOn(saved(), day, playing.name()) : 0;
  }

  function status(): string {
    const splits = played()?.splits;
    if (!splits) return t.daily.firstCounts;
    if (splits.length === 0) return t.daily.usedUp;
    return fill(t.daily.counted, { time: formatTime(sum(splits)) });
  }

  return (
    <div class="columns daily">
      <div class="panel centred">
        <time class="leaf" translate="no" datetime={today()}>
          <span>{part({ month: 'long', year: 'numeric' })}</span> <b>{part({ day: 'numeric' })}</b>
        </time>
        <p>{t.daily.description}</p>
        <p class="status">
          <Changing text={status()} />
        </p>
        <FirstTryForm
          playing={playing}
          isReady
          doubtAbout={doubtAbout}
          onStart={(name) => void startDaily(session, name)}
        >
          <EndingNotice />
          <WaysBack
            href={href('daily/', { name: playing.name() })}
            fits={isDaily}
            label={t.daily.resume}
            name={playing.name()}
          />
        </FirstTryForm>
      </div>
      <section class="panel centred">
        <h2>
          <Changing text={plural(t.daily.streak, streak())} />
        </h2>
        <Week today={today()} finished={daysFinishedBy(saved(), playing.name())} />
        <p class="muted">{t.daily.streakRule}</p>
        <Show when={counted()} keyed>
          {({ day, attempt }) => <ShareDay day={day} attempt={attempt} />}
        </Show>
      </section>
    </div>
  );
}

interface Props {
  today?: Day;
  finished: ReadonlySet<Day>;
}

/** The last seven days, ticked where a run was finished. The streak says it in words. */
function Week(props: Props): JSX.Element {
  return (
    <div class="week" aria-hidden="true" translate="no">
      <For each={range(7)}>
        {(index) => {
          const day = (): Day | undefined => props.today && addDays(props.today, index - 6);
          const isDone = (): boolean => props.finished.has(day() ?? '');
          return (
            <span>
              <i classList={{ done: isDone() }}>
                <Icon name="check" />
              </i>
              <Show when={day()} fallback={'\u00a0'}>
                {(known) => formatWeekday(noonOf(known()))}
              </Show>
            </span>
          );
        }}
      </For>
    </div>
  );
}
