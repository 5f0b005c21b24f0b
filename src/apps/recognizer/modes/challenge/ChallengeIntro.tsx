import { createMemo, createSignal, onMount, Show, type JSX } from 'solid-js';
import { formatTime } from '../../../../i18n/format.ts';
import { fill, phrase } from '../../../../i18n/text.ts';
import { sum } from '../../../../lib/list.ts';
import { tidyName } from '../../../../lib/name.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import { useSaved } from '../../../../ui/store.ts';
import type { ChallengeMessages } from './messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { decode, type Refusal } from '../../rules/decode.ts';
import type { Recording } from '../../rules/result.ts';
import { createChallenge } from './store.ts';
import { choices } from '../../player/choices.ts';
import { namesIn } from '../../player/names.ts';
import { results } from '../../records/results.ts';
import { EndingNotice } from '../../run/EndingNotice.tsx';
import type { RunMessages } from '../../run/messages/index.ts';
import { session } from '../../run/page-session.ts';
import { useQuery } from '../../../../ui/address.ts';
import { useDrawings } from '../../decks/drawings.ts';
import '../../records/big-time.css';
import { NameField } from '../../player/NameField.tsx';
import { PlayerName } from '../../player/PlayerName.tsx';
import { PlayLink } from '../../records/PlayLink.tsx';
import { inCards } from '../../messages/wording.ts';

interface Props {
  texts: Texts;
  t: ChallengeMessages;
  endings: RunMessages['endings'];
}

export function ChallengeIntro(props: Props): JSX.Element {
  const query = useQuery();
  const chosen = useSaved(choices);
  const drawn = useDrawings();
  const saved = useSaved(results);
  // A guest's name is for this run alone: the menu keeps its owner's.
  const [typed, setTyped] = createSignal<string>();
  const name = (): string => typed() ?? tidyName(query()?.get('name') ?? chosen().name);
  const read = createMemo(() => query() && decode(query()?.get('c') ?? null));
  const rival = (now = read()): Recording | undefined =>
    typeof now === 'object' ? now : undefined;
  const refusal = (now = read()): Refusal | undefined =>
    typeof now === 'string' ? now : undefined;

  const challenge = createMemo(() => {
    const run = rival();
    return run && createChallenge(session, props.texts.locale, run);
  });
  onMount(() => void challenge()?.resume());

  function onSubmit(event: Event): void {
    event.preventDefault();
    void challenge()?.start(name());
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
            <p>{fill(props.t.pitch, { cards: inCards(props.texts, run().cardCount) })}</p>
            <EndingNotice t={props.endings} />
            <NameField
              label={props.t.name}
              full={props.texts.words.nameFull}
              name={name()}
              known={namesIn(saved().runs)}
              onName={setTyped}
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
