import { createMemo, onMount, Show, type JSX } from 'solid-js';
import { formatTime } from '../../../../i18n/format.ts';
import { fill, phrase } from '../../../../i18n/text.ts';
import { sum } from '../../../../lib/list.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import { useSaved, useStore } from '../../../../ui/store.ts';
import type { Messages } from '../../messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { decode, type Refusal } from '../../rules/decode.ts';
import type { Recording } from '../../rules/result.ts';
import { resumeChallenge, startChallenge } from './store.ts';
import { choices, choose } from '../../player/choices.ts';
import { $lapsed } from '../../run/session.ts';
import { useQuery } from '../../../../ui/address.ts';
import { useDrawings } from '../../decks/drawings.ts';
import '../../records/big-time.css';
import { NameField } from '../../player/NameField.tsx';
import { PlayerName } from '../../player/PlayerName.tsx';
import { PlayLink } from '../../records/PlayLink.tsx';
import { inCards } from '../../messages/wording.ts';

export function ChallengeIntro(props: { texts: Texts; t: Messages['challenge'] }): JSX.Element {
  const query = useQuery();
  const chosen = useSaved(choices);
  const drawn = useDrawings();
  const lapsed = useStore($lapsed, false);
  const read = createMemo(() => query() && decode(query()?.get('c') ?? null));
  const rival = (now = read()): Recording | undefined =>
    typeof now === 'object' ? now : undefined;
  const refusal = (now = read()): Refusal | undefined =>
    typeof now === 'string' ? now : undefined;

  function play(how: typeof startChallenge): void {
    const run = rival();
    if (run) void how(props.texts.locale, run);
  }
  onMount(() => play(resumeChallenge));

  function onSubmit(event: Event): void {
    event.preventDefault();
    play(startChallenge);
  }

  return (
    <>
      <Show when={refusal()}>
        {(reason) => (
          <div class="panel narrow">
            <Notice>{props.t.refusals[reason()]}</Notice>
            <PlayLink texts={props.texts} />
          </div>
        )}
      </Show>
      <Show when={rival()}>
        {(run) => (
          <form class="panel narrow centred" onSubmit={onSubmit}>
            <h2>
              {phrase(props.t.challenges, {
                name: <PlayerName name={run().name} words={props.texts.words} />,
              })}
            </h2>
            <p class="big-time">{formatTime(props.texts.locale, sum(run().splits))}</p>
            <p>{fill(props.t.pitch, { cards: inCards(props.texts, run().cards) })}</p>
            <Show when={lapsed()}>
              <Notice>{props.texts.words.lapsed}</Notice>
            </Show>
            <NameField
              label={props.t.name}
              name={chosen().name}
              onName={(name) => choose({ name })}
            />
            <button class="button primary" disabled={!drawn()}>
              {props.texts.words.start}
            </button>
          </form>
        )}
      </Show>
    </>
  );
}
