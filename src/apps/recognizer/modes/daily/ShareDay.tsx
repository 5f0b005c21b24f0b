import type { JSX } from 'solid-js';
import { formatDate, formatTime } from '../../../../i18n/format.ts';
import { fill } from '../../../../i18n/text.ts';
import { dayAt, noonOf, type Day } from '../../../../lib/day.ts';
import { wallNow } from '../../../../platform/clock.ts';
import type { Texts } from '../../messages/texts.ts';
import { ShareRun } from '../../records/results/ShareRun.tsx';
import { marksOf } from '../../rules/daily.ts';
import { invitationTo } from '../../rules/league-code.ts';
import type { Recording, Result } from '../../rules/result.ts';
import type { DailyMessages } from './messages/index.ts';

interface Props {
  texts: Texts;
  t: DailyMessages;
  day: Day;
  attempt: Result & Recording;
}

/** Shares a day's first attempt as a challenge, without giving an answer away. */
export function ShareDay(props: Props): JSX.Element {
  const about = (message: string): string =>
    fill(message, {
      date: formatDate(props.texts.locale, noonOf(props.day)),
      time: formatTime(props.texts.locale, props.attempt.elapsedMs),
    });
  return (
    <ShareRun
      texts={props.texts}
      invitation={invitationTo(props.attempt)}
      label={props.day === dayAt(wallNow()) ? props.t.share : about(props.t.shareOfDate)}
      text={`${about(props.t.shareText)}\n${marksOf(props.attempt.splits)}`}
    />
  );
}
