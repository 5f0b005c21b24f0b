import { createUniqueId, onCleanup, onMount, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { addLayer } from '#platform/page/layers.ts';
import { Icon } from '#ui/Icon.tsx';
import './Overlay.css';

interface Props {
  title: string;
  /** Called for the close button, Escape and Back. It may ask first. */
  onDismiss: () => void;
  /** Its name in the tab's history, if nothing stored says that it is open. */
  mark?: 'sheet';
  /** What else the header holds. */
  tools?: JSX.Element;
  children: JSX.Element;
}

/** A screen over the game, open for as long as it is rendered. Focus goes back when it closes. */
export function Overlay(props: Props): JSX.Element {
  const titleId = createUniqueId();
  onMount(() => onCleanup(addLayer(() => props.onDismiss(), props.mark)));

  function show(dialog: HTMLDialogElement): void {
    const opener = document.activeElement;
    onMount(() => dialog.showModal());
    onCleanup(() => queueMicrotask(() => opener instanceof HTMLElement && opener.focus()));
  }

  // A browser does not always let Escape be refused, so the dialog is opened again.
  function onClose(dialog: HTMLDialogElement): void {
    if (!dialog.isConnected) return;
    dialog.showModal();
    props.onDismiss();
  }

  return (
    <dialog
      ref={show}
      class="pad-overlay"
      aria-labelledby={titleId}
      onClose={(event) => onClose(event.currentTarget)}
    >
      <div class="pad-bar top">
        <button
          class="button square"
          type="button"
          aria-label={t.pad.scores.close}
          onClick={() => props.onDismiss()}
        >
          <Icon name="close" />
        </button>
        <h2 id={titleId} class="pad-bar-title">
          {props.title}
        </h2>
        {props.tools}
      </div>
      {props.children}
    </dialog>
  );
}
