import { For, type JSX } from 'solid-js';
import './Select.css';

interface Props {
  label: string;
  options: readonly number[];
  value: number;
  textOf: (option: number) => string;
  onChoose: (option: number) => void;
}

export function Select(props: Props): JSX.Element {
  return (
    <label class="pad-select">
      <span>{props.label}</span>
      <select
        class="field"
        translate="no"
        onChange={(event) => props.onChoose(Number(event.currentTarget.value))}
      >
        <For each={props.options}>
          {(option) => (
            <option value={option} selected={option === props.value}>
              {props.textOf(option)}
            </option>
          )}
        </For>
      </select>
    </label>
  );
}
