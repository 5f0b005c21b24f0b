import { createMemo, createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { formatTime } from '../../../../i18n/format.ts';
import { fill, plural } from '../../../../i18n/text.ts';
import { dayAt, noonOf, type Day } from '../../../../lib/day.ts';
import { sum } from '../../../../lib/list.ts';
import { wallNow } from '../../../../platform/clock.ts';
import { Changing } from '../../../../ui/Changing.tsx';
import { useSaved } from '../../../../ui/store.ts';
import { choices } from '../../player/choices.ts';
import { days } from '../../records/days.ts';
import { DEFAULT_NAME } from '../../rules/run.ts';
import type { DailyMessages } from './messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { attemptOf, streakOn, type DayPlayed } from '../../rules/daily.ts';
import { resumeDaily, startDaily, type Wording } from './store.ts';
import { EndingNotice } from '../../run/EndingNotice.tsx';
import type { RunMessages } from '../../run/messages/index.ts';
import { session } from '../../run/page-session.ts';
import { useDrawings } from '../../decks/drawings.ts';
import './Daily.css';
import { ShareDay } from './ShareDay.tsx';
import { Week } from './Week.tsx';

const BLANK = '\u00a0';

interface Props {
  texts: Texts;
  t: DailyMessages;
  endings: RunMessages['endings'];
}

export function DailyIntro(props: Props): JSX.Element {
  const saved = useSaved(days);
  const chosen = useSaved(choices);
  const drawn = useDrawings();
  const [today, setToday] = createSignal<Day>();
  const played = (): DayPlayed | undefined => saved().days.find(({ day }) => day === today());

  const wording = (): Wording => ({ locale: props.texts.locale, dealOfDate: props.t.dealOfDate });
  const counted = createMemo(() => {
    const day = today();
    const attempt = day && attemptOf(saved().days, day, chosen().name || DEFAULT_NAME);
    return day && attempt ? { day, attempt } : undefined;
  });

  onMount(() => {
    // The page may lie open past midnight.
    const lookAtCalendar = (): void => void setToday(dayAt(wallNow()));
    const looking = setInterval(lookAtCalendar, 1000);
    onCleanup(() => clearInterval(looking));
    lookAtCalendar();
    void resumeDaily(session, wording());
  });

  function part(options: Intl.DateTimeFormatOptions): string {
    const day = today();
    return day ? noonOf(day).toLocaleDateString(props.texts.locale, options) : BLANK;
  }

  function streak(): number {
    const day = today();
    return day ? streakOn(saved().days, day) : 0;
  }

  function status(): string {
    const splits = played()?.splits;
    if (!splits) return props.t.firstCounts;
    if (splits.length === 0) return props.t.usedUp;
    return fill(props.t.counted, { time: formatTime(props.texts.locale, sum(splits)) });
  }

  return (
    <div class="columns daily">
      <div class="panel centred">
        <time class="leaf" translate="no" datetime={today()}>
          <span>{part({ month: 'long', year: 'numeric' })}</span> <b>{part({ day: 'numeric' })}</b>
        </time>
        <p>{props.t.description}</p>
        <p class="status">
          <Changing text={status()} />
        </p>
        <EndingNotice t={props.endings} />
        <button
          class="button primary"
          type="button"
          disabled={!drawn()}
          onClick={() => void startDaily(session, wording())}
        >
          {props.texts.words.start}
        </button>
      </div>
      <section class="panel centred">
        <h2>
          <Changing text={plural(props.texts.locale, props.t.streak, streak())} />
        </h2>
        <Week locale={props.texts.locale} today={today()} days={saved().days} />
        <p class="muted">{props.t.streakRule}</p>
        <Show when={counted()} keyed>
          {({ day, attempt }) => (
            <ShareDay texts={props.texts} t={props.t} day={day} attempt={attempt} />
          )}
        </Show>
      </section>
    </div>
  );
}
