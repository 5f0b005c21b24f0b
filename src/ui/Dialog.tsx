import { onCleanup, onMount, type ComponentProps, type JSX } from 'solid-js';
import { isServer } from 'solid-js/web';
import { layerEntry } from '#platform/page/address.ts';
import { addLayer, followLayers } from '#platform/page/layers.ts';
import { Modal } from './Modal.tsx';

const LAYER = 'dialog';

// A reload closes a dialog, but leaves the tab on its history entry.
if (!isServer && layerEntry()?.name === LAYER) followLayers();

/** The next page takes the dialog's place in the history, so that Back has no idle step. */
function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest('a');
  if (!link || !link.href || link.target || link.download || event.defaultPrevented) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  location.replace(link.href);
}

/** A modal window that Back closes. Only its links may leave the page: see `Modal`. */
export function Dialog(props: ComponentProps<typeof Modal>): JSX.Element {
  onMount(() => {
    onCleanup(addLayer(() => props.onDismiss(), LAYER));
    // A listener of its own, which a dialog that opens over this one does not remove.
    const onClick = (event: MouseEvent): void => followLink(event);
    addEventListener('click', onClick);
    onCleanup(() => removeEventListener('click', onClick));
  });
  return <Modal {...props} />;
}
