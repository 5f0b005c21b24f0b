import { createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { stepOf } from '#platform/input/keys.ts';
import { Confetti } from '#ui/Confetti.tsx';
import { Modal } from '#ui/Modal.tsx';
import './Window.css';

interface Props {
  title: string;
  /** How long its controls stay disabled, because the next press was meant for a card. */
  guardMs: number;
  celebrate: boolean;
  onDismiss: () => void;
  children: JSX.Element;
}

function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const { key, target, currentTarget } = event;
  const step = stepOf(key);
  const movesCaret = !(target instanceof HTMLButtonElement) && /Left|Right/.test(key);
  if (!step || movesCaret || event.altKey || event.metaKey) return;
  const controls = [...currentTarget.querySelectorAll<HTMLElement>('button, input')];
  const next = controls[controls.findIndex((control) => control === target) + step];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** A window that interrupts play. Arrow keys move through it, from its primary button. */
export function Window(props: Props): JSX.Element {
  const [guarded, setGuarded] = createSignal(true);
  const guard = (controls: HTMLElement): void =>
    onMount(() => {
      const timeout = setTimeout(() => {
        setGuarded(false);
        controls.querySelector<HTMLElement>('.primary')?.focus();
      }, props.guardMs);
      onCleanup(() => clearTimeout(timeout));
    });

  return (
    <Modal title={props.title} onDismiss={props.onDismiss}>
      {/* Holds the focus while the controls are disabled, so that the window does not scroll. */}
      <div tabindex="-1" autofocus onKeyDown={onKeyDown}>
        <fieldset ref={guard} class="window" role="none" disabled={guarded()}>
          {props.children}
        </fieldset>
      </div>
      <Show when={props.celebrate && !guarded()}>
        <Confetti />
      </Show>
    </Modal>
  );
}
