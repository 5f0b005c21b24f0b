import { createEffect, createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { onShortcut } from '#platform/input/keys.ts';
import { Confirm, type Question } from '#ui/Confirm.tsx';
import { Icon } from '#ui/Icon.tsx';

interface Props {
  kind: 'leave' | 'restart';
  question: Question & { label: string };
  disabled?: boolean;
  skipsQuestion?: boolean;
  onYes: () => void;
  /** Told whether the question is open, now and whenever that changes. */
  onAsking?: (isAsking: boolean) => void;
  /** What the question offers besides yes and no. */
  children?: JSX.Element;
}

const KINDS = {
  leave: { icon: 'close', key: 'escape' },
  restart: { icon: 'restart', key: 'r' },
} as const;

/** A way out of a game, which asks first. R restarts and Escape leaves. */
export function AskButton(props: Props): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  const ask = (): void => void (props.skipsQuestion ? props.onYes() : setAsking(true));
  createEffect(() => {
    if (props.disabled) setAsking(false);
    else onCleanup(onShortcut(KINDS[props.kind].key, ask));
  });
  createEffect(() => props.onAsking?.(asking()));

  return (
    <>
      <button
        class={`button square ${props.kind}`}
        type="button"
        aria-label={props.question.label}
        aria-keyshortcuts={KINDS[props.kind].key}
        title={props.question.label}
        disabled={props.disabled}
        onClick={ask}
      >
        <Icon name={KINDS[props.kind].icon} />
      </button>
      <Show when={asking()}>
        <Confirm question={props.question} onYes={props.onYes} onClose={() => setAsking(false)}>
          {props.children}
        </Confirm>
      </Show>
    </>
  );
}
