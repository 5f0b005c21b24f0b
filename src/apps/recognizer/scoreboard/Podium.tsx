import { For, type JSX } from 'solid-js';
import { DistinctName } from '#ui/DistinctName.tsx';
import { Mascot } from '#ui/Mascot.tsx';
import './Podium.css';

export interface Standing {
  name: string;
  look: number;
  /** From 1. Players may share a place. */
  place: number;
}

const STEPS = [1, 2, 3];

/** The first three places, each with everybody who shares it. `--step` is the lowest step's height. */
export function Podium(props: { standings: readonly Standing[] }): JSX.Element {
  const on = (step: number): Standing[] => props.standings.filter(({ place }) => place === step);
  return (
    <ol class="look-podium">
      <For each={STEPS.filter((step) => on(step).length > 0)}>
        {(step) => (
          <li class={`step-${step}`} classList={{ shared: on(step).length > 1 }}>
            <b translate="no">{step}</b>
            <div>
              <For each={on(step)}>
                {({ name, look }) => (
                  <p>
                    <Mascot look={look} crowned={step === 1} />
                    <DistinctName name={name} />
                  </p>
                )}
              </For>
            </div>
          </li>
        )}
      </For>
    </ol>
  );
}
