import { createEffect, type JSX } from 'solid-js';
import { tidyName } from '../../../lib/name.ts';

interface Props {
  label: string;
  name: string;
  /** Called with the tidy name at every change, and for one typed before the scripts arrived. */
  onName: (name: string) => void;
}

export function NameField(props: Props): JSX.Element {
  function follow(input: HTMLInputElement): void {
    let typedEarly = input.dataset.touched !== undefined;
    createEffect(() => {
      const name = props.name;
      if (typedEarly) props.onName(tidyName(input.value));
      // Not while it would only take away a space that is being typed.
      else if (tidyName(input.value) !== name) input.value = name;
      typedEarly = false;
    });
  }
  return (
    <input
      ref={follow}
      class="field"
      type="text"
      dir="auto"
      autocomplete="nickname"
      spellcheck={false}
      aria-label={props.label}
      placeholder={props.label}
      onInput={(event) => props.onName(tidyName(event.currentTarget.value))}
      onBlur={(event) => (event.currentTarget.value = props.name)}
    />
  );
}
