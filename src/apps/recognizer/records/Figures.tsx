import { Index, type JSX } from 'solid-js';
import './Figures.css';

export type Figure = readonly [value: string | number, label: string];

/** A few large numbers, each over its label. */
export function Figures(props: { figures: readonly Figure[] }): JSX.Element {
  return (
    <ul class="figures">
      <Index each={props.figures}>
        {(figure) => (
          <li>
            <b>{figure()[0]}</b> {figure()[1]}
          </li>
        )}
      </Index>
    </ul>
  );
}
