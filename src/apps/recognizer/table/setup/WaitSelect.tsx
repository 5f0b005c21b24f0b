import { For, type JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import { useMounted } from '../../../../ui/store.ts';
import { WAITS } from '../../rules/waits.ts';
import type { TableMessages } from '../messages/index.ts';

interface Props {
  t: TableMessages;
  name: string;
  seconds: number;
  onChoose: (seconds: number) => void;
}

export function WaitSelect(props: Props): JSX.Element {
  const mounted = useMounted();
  return (
    <select
      class="field table-wait"
      classList={{ set: props.seconds > 0 }}
      aria-label={fill(props.t.wait.label, { name: props.name })}
      disabled={!mounted()}
      onChange={(event) => props.onChoose(Number(event.currentTarget.value))}
    >
      <For each={WAITS}>
        {(n) => (
          <option value={n} selected={n === props.seconds}>
            {n === 0 ? props.t.wait.none : fill(props.t.wait.some, { n })}
          </option>
        )}
      </For>
    </select>
  );
}
