import { Show, type JSX } from 'solid-js';
import { useMounted } from './store.ts';

interface Props {
  label: string;
  hint?: string;
  on: boolean;
  onSwitch: (on: boolean) => void;
}

export function Switch(props: Props): JSX.Element {
  const mounted = useMounted();
  return (
    <label class="switch">
      <span>
        {props.label}
        <Show when={props.hint}>
          <small class="muted">{props.hint}</small>
        </Show>
      </span>
      <input
        type="checkbox"
        role="switch"
        autocomplete="off"
        disabled={!mounted()}
        checked={props.on}
        onChange={(event) => props.onSwitch(event.currentTarget.checked)}
      />
    </label>
  );
}
