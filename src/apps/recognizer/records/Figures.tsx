import { For, type JSX } from 'solid-js';
import './Figures.css';

export type Figure = readonly [value: string | number, label: string];

interface Props {
  figures: readonly Figure[];
  /** `tiles` puts each over its label. `verdict` and `facts` are lines, a loud one and a quiet one. */
  look: 'tiles' | 'verdict' | 'facts';
}

/** A few numbers with their labels. */
export function Figures(props: Props): JSX.Element {
  return (
    <ul class={`figures as-${props.look}`}>
      <For each={props.figures}>
        {([value, label]) => (
          <li>
            <b>{value}</b> {label}
          </li>
        )}
      </For>
    </ul>
  );
}
