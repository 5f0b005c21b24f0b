import { createSignal, For, Show, type JSX } from 'solid-js';
import { formatDate } from '../../../../i18n/format.ts';
import { fill } from '../../../../i18n/text.ts';
import { Choice } from '../../../../ui/Choice.tsx';
import { Name } from '../../../../ui/Name.tsx';
import { useMounted, useSaved } from '../../../../ui/store.ts';
import type { Messages } from '../../messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { scoreOf, SIDES, TARGETS, type Duel, type Side, type Target } from '../../rules/duel.ts';
import { startDuel } from './store.ts';
import { duels } from './history.ts';
import { NameField } from '../../player/NameField.tsx';
import './DuelSetup.css';
import { nameOf } from './names.ts';

const RECENT = 5;

function goToSecondName(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  const [first, second] = event.currentTarget.querySelectorAll('input');
  if (event.key !== 'Enter' || event.isComposing || event.target !== first) return;
  event.preventDefault();
  second?.focus();
}

/** Who plays and to how many points: as last time, until changed. */
export function DuelSetup(props: { texts: Texts; t: Messages['duel'] }): JSX.Element {
  const mounted = useMounted();
  const saved = useSaved(duels);
  const [typed, setTyped] = createSignal<Partial<Record<Side, string>>>({});
  const [picked, pick] = createSignal<Target>();
  const last = (): Duel | undefined => saved().duels.at(-1);
  const name = (side: Side): string => typed()[side] ?? last()?.names[side] ?? '';
  const target = (): Target => picked() ?? last()?.target ?? TARGETS[0];

  function onSubmit(event: Event): void {
    event.preventDefault();
    startDuel([name(0), name(1)], target());
  }

  return (
    <div class="columns">
      <form class="panel" onSubmit={onSubmit} onKeyDown={goToSecondName}>
        <p class="centred">{props.t.pitch}</p>
        <For each={SIDES}>
          {(side) => (
            <NameField
              label={fill(props.t.name, { n: side + 1 })}
              name={name(side)}
              onName={(text) => setTyped({ ...typed(), [side]: text })}
            />
          )}
        </For>
        <Choice
          name="target"
          legend={props.t.target}
          options={TARGETS}
          value={target()}
          onChoose={pick}
        >
          {(points) => <b>{points}</b>}
        </Choice>
        <button class="button primary" disabled={!mounted()}>
          {props.texts.words.start}
        </button>
      </form>
      <section class="panel">
        <h2>{props.t.recent}</h2>
        <Show when={last()} fallback={<p class="muted">{props.t.noneYet}</p>}>
          <ul class="duels">
            <For each={saved().duels.slice(-RECENT).reverse()}>
              {(duel) => (
                <li>
                  <Name name={nameOf(props.t, duel, 0)} />
                  <b>
                    {scoreOf(duel, 0)} : {scoreOf(duel, 1)}
                  </b>
                  <Name name={nameOf(props.t, duel, 1)} />
                  <small class="muted">{formatDate(props.texts.locale, duel.startedAt)}</small>
                </li>
              )}
            </For>
          </ul>
        </Show>
      </section>
    </div>
  );
}
