import type { JSX } from 'solid-js';
import { formatDate, formatTime } from '../../../../i18n/format.ts';
import { fullHref } from '../../../../i18n/links.ts';
import { fill } from '../../../../i18n/text.ts';
import { noonOf } from '../../../../lib/day.ts';
import { sum } from '../../../../lib/list.ts';
import { ShareButton } from '../../../../ui/ShareButton.tsx';
import type { DailyMessages } from './messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { marksOf, type DayPlayed } from '../../rules/daily.ts';

interface Props {
  texts: Texts;
  t: DailyMessages;
  played: Pick<DayPlayed, 'day' | 'splits'>;
}

/** Shares a day's first attempt, without giving an answer away. */
export function ShareDay(props: Props): JSX.Element {
  const line = (): string =>
    fill(props.t.shareText, {
      date: formatDate(props.texts.locale, noonOf(props.played.day)),
      time: formatTime(props.texts.locale, sum(props.played.splits)),
    });
  return (
    <ShareButton
      label={props.t.share}
      text={`${line()}\n${marksOf(props.played.splits)}`}
      url={fullHref(props.texts.locale, 'daily/')}
      t={props.texts.words.share}
    />
  );
}
