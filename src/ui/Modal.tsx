import { createUniqueId, onCleanup, onMount, type JSX } from 'solid-js';
import './Modal.css';

interface Props {
  title: string;
  isWide?: boolean;
  /** Called on Escape, and once the page that holds it is hidden. */
  onDismiss: () => void;
  children: JSX.Element;
}

/**
 * A modal window, open for as long as it is rendered. Focus goes back when it closes.
 * It adds nothing to the tab's history, so its buttons may start a game or leave the page.
 * Any other window is a `Dialog`, which Back closes.
 */
export function Modal(props: Props): JSX.Element {
  const titleId = createUniqueId();
  const show = (dialog: HTMLDialogElement): void => {
    const opener = document.activeElement;
    // A game that starts by itself hides the page. Left open there, the window would block it unseen.
    const sizes = new ResizeObserver(() => dialog.offsetWidth === 0 && dialog.close());
    onMount(() => {
      dialog.showModal();
      sizes.observe(dialog);
    });
    onCleanup(() => sizes.disconnect());
    onCleanup(() => queueMicrotask(() => opener instanceof HTMLElement && opener.focus()));
  };
  return (
    <dialog
      ref={show}
      class="dialog"
      classList={{ 'is-wide': props.isWide }}
      aria-labelledby={titleId}
      onClose={() => props.onDismiss()}
    >
      <div class="panel">
        <h2 id={titleId}>{props.title}</h2>
        {props.children}
      </div>
    </dialog>
  );
}
