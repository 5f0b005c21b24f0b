import { For, Match, Switch, type JSX } from 'solid-js';
import { range } from '../../../lib/list.ts';
import { FULL_STREAK, pointsFor } from '../rules/game.ts';
import { MODES, type Kind, type Mode } from '../rules/ladder.ts';
import { Legend, Lesson } from './Lesson.tsx';
import { RecordTimes } from './RecordTimes.tsx';
import { TextsContext, type Texts } from './texts.ts';
import './Picture.css';

export type Subject = Kind | Mode | 'legend' | 'streak';

const KINDS: Kind[] = ['pictures', 'colours', 'quarters', 'words', 'mixed'];

/** A picture for the help, drawn by the game's own parts from the game's own rules. */
export function Picture(props: { of: Subject; texts: Texts }): JSX.Element {
  return (
    // eslint-disable-next-line solid/reactivity -- Drawn once, by the build.
    <TextsContext.Provider value={props.texts}>
      <Switch>
        <Match when={KINDS.find((kind) => kind === props.of)}>
          {(kind) => <Lesson kind={kind()} />}
        </Match>
        <Match when={MODES.find((mode) => mode === props.of)}>
          {(mode) => <RecordTimes mode={mode()} />}
        </Match>
        <Match when={props.of === 'legend'}>
          <Legend />
        </Match>
        <Match when={props.of === 'streak'}>
          <p class="streak-steps">
            <For each={range(FULL_STREAK)}>{(before) => <b>+{pointsFor(before + 1)}</b>}</For>
          </p>
        </Match>
      </Switch>
    </TextsContext.Provider>
  );
}
