import { For, onMount, type JSX } from 'solid-js';
import { Icon } from './Icon.tsx';

interface Props<T> {
  /** The radio group's name, unique on its page. */
  name: string;
  legend: string;
  hideLegend?: boolean;
  options: readonly T[];
  value: T;
  onChoose: (option: T) => void;
  children: (option: T) => JSX.Element;
}

/** One of a few options, as tiles. What was chosen before the scripts arrived is kept. */
export function Choice<T extends string | number>(props: Props<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend classList={{ 'visually-hidden': props.hideLegend }}>{props.legend}</legend>
      <div class="row">
        <For each={props.options}>
          {(option) => {
            let chosenEarly = false;
            onMount(() => chosenEarly && props.onChoose(option));
            return (
              <label class="button">
                <input
                  ref={(input) => (chosenEarly = wasChosen(input))}
                  type="radio"
                  name={props.name}
                  value={option}
                  autocomplete="off"
                  checked={props.value === option}
                  onChange={() => props.onChoose(option)}
                />
                <Icon name="check" />
                {props.children(option)}
              </label>
            );
          }}
        </For>
      </div>
    </fieldset>
  );
}

/** `boot.ts` marks inputs as they are touched, which is the only sign on the default option. */
function wasChosen(input: HTMLInputElement): boolean {
  return input.checked && input.dataset.touched !== undefined;
}
