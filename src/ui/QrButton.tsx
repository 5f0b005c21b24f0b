import { createSignal, Show, type JSX } from 'solid-js';
import { Dialog } from './Dialog.tsx';
import { Icon } from './Icon.tsx';
import type { SiteMessages } from './messages/index.ts';
import { QrCode } from './QrCode.tsx';

/** Shows a link as a QR code, for somebody who is in the same room. */
export function QrButton(props: { url: string; t: SiteMessages['share'] }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <>
      <button
        class="button square"
        type="button"
        aria-label={props.t.code}
        title={props.t.code}
        onClick={() => setOpen(true)}
      >
        <Icon name="code" />
      </button>
      <Show when={isOpen()}>
        <Dialog title={props.t.scan} onDismiss={() => setOpen(false)}>
          <QrCode text={props.url} label={props.t.code} />
          <button class="button" type="button" onClick={() => setOpen(false)}>
            {props.t.close}
          </button>
        </Dialog>
      </Show>
    </>
  );
}
