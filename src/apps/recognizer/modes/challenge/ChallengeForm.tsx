import { createSignal, onMount, Show, untrack, type JSX } from 'solid-js';
import { fill, formatDate } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { dayAt, noonOf } from '#lib/day.ts';
import { wallNow } from '#platform/clock.ts';
import type { Playing } from '#recognizer/player/playing.ts';
import { WaysBack } from '#recognizer/run/WaysBack.tsx';
import { EndingNotice } from '#recognizer/run/EndingNotice.tsx';
import { FirstTryForm } from '#recognizer/run/FirstTryForm.tsx';
import { session } from '#recognizer/run/session.ts';
import { dailyDayOf, doubtAbout, hasSeen, useKnownLeague } from './known.ts';
import { challengeHref, createChallenge, isChallengeAt, type Received } from './store.ts';

/** The name to play under, what a run would count as, and Start. */
export function ChallengeForm(props: { invitation: Received; playing: Playing }): JSX.Element {
  const challenge = untrack(() => createChallenge(session, props.invitation));
  const known = useKnownLeague();
  const [isOpen, setOpen] = createSignal(false);

  onMount(() => void challenge.open(props.playing.name()).then(() => setOpen(true)));

  function stakes(): string | undefined {
    const league = known(props.invitation.league);
    const day = dailyDayOf(league);
    const isPractice = hasSeen(league, props.playing.name());
    if (!day) return isPractice ? t.challenge.willBePractice : undefined;
    const date = formatDate(noonOf(day));
    const which =
      day === dayAt(wallNow()) ? t.challenge.dailyToday : fill(t.challenge.dailyOfDate, { date });
    return `${which} ${isPractice ? t.challenge.willBePractice : t.challenge.willBeAttempt}`;
  }

  return (
    <FirstTryForm
      playing={props.playing}
      isReady={isOpen()}
      doubtAbout={(name) => doubtAbout(props.invitation.league, name)}
      onStart={(name) => void challenge.start(name)}
    >
      <EndingNotice />
      <WaysBack
        href={challengeHref(props.invitation)}
        fits={(run) => isChallengeAt(run, props.invitation.league)}
        label={t.challenge.resume}
        name={props.playing.name()}
      />
      <Show when={stakes()} keyed>
        {(line) => (
          <p class="notice" role="status" data-notice>
            {line}
          </p>
        )}
      </Show>
    </FirstTryForm>
  );
}
