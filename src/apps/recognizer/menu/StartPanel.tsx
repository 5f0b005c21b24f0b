import { Index, onCleanup, onMount, Show, untrack, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { playInPlace } from '../modes/ranked/in-place.ts';
import { StartForm } from '../modes/ranked/StartForm.tsx';
import { createRanked } from '../modes/ranked/store.ts';
import { EndingNotice } from '../run/EndingNotice.tsx';
import { session } from '../run/session.ts';
import { useLatest } from './latest.ts';
import { waysBack, type Resumable } from './ways-back.ts';

interface Props {
  modes: Resumable[];
  /** The play page's title, which this page takes during a run. */
  playTitle: string;
}

/** The start of a ranked run, under the ways back into games that are waiting. */
export function StartPanel(props: Props): JSX.Element {
  const playTitle = untrack(() => props.playTitle);
  const ranked = createRanked(session);
  const inPlace = playInPlace(session, ranked, { playTitle });
  const links = useLatest(() => waysBack(props.modes, session.openRuns.waiting()));
  onMount(() => onCleanup(inPlace.followHistory()));

  return (
    <StartForm ranked={ranked} onStart={inPlace.start}>
      <Show when={links()?.length} fallback={<p class="centred">{t.ranked.start.pitch}</p>}>
        <div class="row">
          <Index each={links()}>
            {(link) => (
              <Show when={link().label} keyed>
                {(label) => (
                  <a class="button resume" href={link().href} onClick={inPlace.followLink}>
                    {label}
                  </a>
                )}
              </Show>
            )}
          </Index>
        </div>
      </Show>
      <EndingNotice />
    </StartForm>
  );
}
