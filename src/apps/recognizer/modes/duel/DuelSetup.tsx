import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { formatDate } from '../../../../i18n/format.ts';
import { fill } from '../../../../i18n/text.ts';
import { knownSpelling } from '../../../../lib/name.ts';
import { isPlainEnter } from '../../../../platform/input/keys.ts';
import { Choice } from '../../../../ui/Choice.tsx';
import type { Question } from '../../../../ui/Confirm.tsx';
import { Name } from '../../../../ui/Name.tsx';
import { StartOrResume } from '../../../../ui/StartOrResume.tsx';
import { useSaved } from '../../../../ui/store.ts';
import type { DuelMessages } from './messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { scoreOf, SIDES, TARGETS, type Duel, type Side, type Target } from '../../rules/duel.ts';
import { duelStore } from './store.ts';
import { duels } from './history.ts';
import { NameField } from '../../player/NameField.tsx';
import { namesIn } from '../../player/names.ts';
import { results } from '../../records/results.ts';
import './DuelSetup.css';
import { nameOf } from './names.ts';

const RECENT = 5;

function goToSecondName(event: KeyboardEvent & { currentTarget: HTMLFormElement }): void {
  const [first, second] = event.currentTarget.querySelectorAll('input');
  if (event.key !== 'Enter' || event.target !== first) return;
  // Also for an input method's Enter, which would otherwise start the duel.
  if (!event.isComposing) event.preventDefault();
  if (isPlainEnter(event)) second?.focus();
}

/** Who plays and to how many points: as last time, until changed. */
export function DuelSetup(props: { texts: Texts; t: DuelMessages }): JSX.Element {
  const saved = useSaved(duels);
  const ranked = useSaved(results);
  const [typed, setTyped] = createSignal<Partial<Record<Side, string>>>({});
  const [picked, pick] = createSignal<Target>();
  const last = (): Duel | undefined => saved().duels.at(-1);
  const name = (side: Side): string => typed()[side] ?? last()?.names[side] ?? '';
  const target = (): Target => picked() ?? last()?.target ?? TARGETS[0];

  const known = createMemo(() => {
    const duellists = saved()
      .duels.flatMap(({ names }) => names)
      .reverse();
    return [...new Set([...duellists, ...namesIn(ranked().runs)])].filter(Boolean);
  });
  const spelled = (side: Side): string => knownSpelling(name(side), known());

  function question(duel: Duel): Question {
    const [near, far] = SIDES.map((side) => nameOf(props.t, duel, side));
    const score = `${near} ${scoreOf(duel, 0)} : ${scoreOf(duel, 1)} ${far}`;
    return { ...props.t.replace, body: fill(props.t.replace.body, { score }) };
  }

  return (
    <div class="columns">
      <form class="panel" onKeyDown={goToSecondName}>
        <p class="centred">{props.t.pitch}</p>
        <For each={SIDES}>
          {(side) => (
            <NameField
              label={fill(props.t.name, { n: side + 1 })}
              full={props.texts.words.nameFull}
              name={name(side)}
              known={known().filter((other) => other !== name(side === 0 ? 1 : 0))}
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
        <StartOrResume
          games={duelStore.games}
          start={props.texts.words.start}
          resume={props.t.resume}
          question={question}
          onStart={() => duelStore.start([spelled(0), spelled(1)], target())}
        />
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
