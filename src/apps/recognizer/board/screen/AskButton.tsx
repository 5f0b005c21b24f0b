import { createSignal, Show, type JSX } from 'solid-js';
import { Confirm, type Question } from '../../../../ui/Confirm.tsx';
import { Icon } from '../../../../ui/Icon.tsx';

interface Props {
  kind: 'leave' | 'restart';
  t: Question & { label: string };
  disabled?: boolean;
  onYes: () => void;
}

/** A way out of a game, which asks first. */
export function AskButton(props: Props): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  return (
    <>
      <button
        class={`button square ${props.kind}`}
        type="button"
        aria-label={props.t.label}
        title={props.t.label}
        disabled={props.disabled}
        onClick={() => setAsking(true)}
      >
        <Icon name={props.kind === 'leave' ? 'close' : 'restart'} />
      </button>
      <Show when={asking()}>
        <Confirm question={props.t} onYes={props.onYes} onClose={() => setAsking(false)} />
      </Show>
    </>
  );
}
