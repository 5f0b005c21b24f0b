import { createSignal, onCleanup, onMount, type JSX } from 'solid-js';
import { steadyNow } from '../../../platform/clock.ts';

const DOUBLE_TAP_MS = 300;

// One time for the page: the first tap of two may replace the button.
let pressedAt = -Infinity;

interface Props {
  disabled?: boolean;
  /** Disabled for a moment, in which it keeps the keyboard's focus. */
  resting?: boolean;
  onPress: () => void;
  children: JSX.Element;
}

/** The footer's main action. A double tap, or a key held down, presses it once. */
export function MainButton(props: Props): JSX.Element {
  // The steady clock starts as the last page is left, perhaps by the first tap of two.
  const [ready, setReady] = createSignal(false);
  onMount(() => {
    const wait = DOUBLE_TAP_MS - steadyNow();
    if (wait <= 0) return setReady(true);
    const timer = setTimeout(() => setReady(true), wait);
    return onCleanup(() => clearTimeout(timer));
  });

  function press({ timeStamp }: MouseEvent): void {
    if (props.resting || timeStamp - pressedAt < DOUBLE_TAP_MS) return;
    pressedAt = timeStamp;
    props.onPress();
  }

  return (
    <button
      class="button primary"
      type="button"
      data-next
      disabled={!ready() || props.disabled}
      aria-disabled={props.resting || undefined}
      onClick={press}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {props.children}
    </button>
  );
}
