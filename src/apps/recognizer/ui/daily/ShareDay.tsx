import type { JSX } from 'solid-js';
import { formatDate, formatTime } from '../../../../i18n/format.ts';
import { fullHref } from '../../../../i18n/links.ts';
import { fill } from '../../../../i18n/text.ts';
import { sum } from '../../../../lib/list.ts';
import { ShareButton } from '../../../../ui/ShareButton.tsx';
import type { Messages } from '../../messages/index.ts';
import type { Speech } from '../../messages/speech.ts';
import { marksOf, noonOf, type DayPlayed } from '../../rules/daily.ts';

interface Props {
  speech: Speech;
  t: Messages['daily'];
  played: Pick<DayPlayed, 'day' | 'splits'>;
}

/** Shares a day's first attempt, without giving an answer away. */
export function ShareDay(props: Props): JSX.Element {
  const line = (): string =>
    fill(props.t.shareText, {
      date: formatDate(props.speech.locale, noonOf(props.played.day)),
      time: formatTime(props.speech.locale, sum(props.played.splits)),
    });
  return (
    <ShareButton
      label={props.t.share}
      text={`${line()}\n${marksOf(props.played.splits)}`}
      url={fullHref(props.speech.locale, 'daily/')}
      t={props.speech.words.share}
    />
  );
}
