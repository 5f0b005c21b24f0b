import { createSignal, For, Show, type JSX } from 'solid-js';
import { fill, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Modal } from '#ui/Modal.tsx';
import { useDrawings } from '#art/sprite.ts';
import { NameField } from '../player/NameField.tsx';
import { shownName } from '../player/PlayerName.tsx';
import type { Playing } from '../player/playing.ts';
import { renamePlayer } from '../records/rename.ts';
import { DEFAULT_NAME } from '../rules/run.ts';

/** Why a run that looks like a first try may not be one. */
export type Doubt =
  /** Somebody of this name has played elsewhere. `claim` notes that it was this player. */
  | { cause: 'listed'; names: [string]; claim: () => void }
  /** Other names have seen the cards of this seed on this device. */
  | { cause: 'seen'; names: string[]; seed: number };

interface Props {
  playing: Playing;
  isReady: boolean;
  doubtAbout: (name: string) => Doubt | undefined;
  onStart: (name: string) => void;
  /** What stands above the name. */
  children: JSX.Element;
}

/** The name and Start, for cards at which only each player's first try counts. */
export function FirstTryForm(props: Props): JSX.Element {
  const drawn = useDrawings();
  const [doubt, setDoubt] = createSignal<Doubt>();
  const shown = (name: string): string => shownName(name);

  function start(): void {
    setDoubt(undefined);
    props.playing.remember();
    props.onStart(props.playing.name());
  }

  async function startAs(name: string, about: Doubt): Promise<void> {
    setDoubt(undefined);
    if (about.cause === 'listed') about.claim();
    else if (name === DEFAULT_NAME) await renamePlayer(name, props.playing.name(), about.seed);
    else props.playing.type(name);
    start();
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!setDoubt(props.doubtAbout(props.playing.name()))) start();
  }

  return (
    <form class="stack" onSubmit={onSubmit}>
      {props.children}
      <NameField
        label={t.run.firstTry.name}
        name={props.playing.typed()}
        known={props.playing.known()}
        onName={props.playing.type}
      />
      <button class="button primary" disabled={!drawn() || !props.isReady}>
        {t.words.start}
      </button>
      <Show when={doubt()} keyed>
        {(about) => (
          <Modal title={t.run.firstTry.question} onDismiss={() => setDoubt(undefined)}>
            <p>{fill(t.run.firstTry[about.cause], { name: withCommas(about.names.map(shown)) })}</p>
            <div class="stack">
              {/* First, to have the focus: a stray Enter must not spend a first try as practice. */}
              <button class="button" type="button" onClick={start}>
                {t.run.firstTry.no}
              </button>
              <For each={about.names}>
                {(name) => (
                  <button
                    class="button"
                    type="button"
                    value="confirm"
                    onClick={() => void startAs(name, about)}
                  >
                    {about.names.length > 1
                      ? fill(t.run.firstTry.yesAs, { name: shown(name) })
                      : t.run.firstTry.yes}
                  </button>
                )}
              </For>
            </div>
          </Modal>
        )}
      </Show>
    </form>
  );
}
