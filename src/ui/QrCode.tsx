import { createMemo, createSignal, Show, type JSX } from 'solid-js';
import { encode } from 'uqr';
import { t } from '#i18n/texts.ts';
import './QrCode.css';
import { Dialog } from './Dialog.tsx';
import { Icon } from './Icon.tsx';

/** In modules, as the standard asks. */
const QUIET_ZONE = 4;

/** A code of 97 modules a side, which is 8 px each on a projector's 1,080 lines. */
export const LONGEST_CODE = 858;

/** All that a QR code holds: 177 modules a side, which need the whole of a screen or a sheet. */
export const CODE_CAPACITY = 2953;

interface Props {
  /** At most `CODE_CAPACITY` bytes. */
  text: string;
}

/** A QR code as wide as its box: dark on white in every theme, for any camera. */
export function QrCode(props: Props): JSX.Element {
  const code = createMemo(() => encode(props.text, { border: QUIET_ZONE, boostEcc: true }));
  const modules = (): string =>
    code()
      .data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${code().size} ${code().size}`}
      role="img"
      aria-label={t.share.code}
    >
      <path d={modules()} />
    </svg>
  );
}

/** Shows a link as a QR code, for somebody who is in the same room. */
export function QrButton(props: { url: string }): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  return (
    <>
      <button
        class="button square"
        type="button"
        aria-label={t.share.code}
        title={t.share.code}
        onClick={() => setOpen(true)}
      >
        <Icon name="code" />
      </button>
      <Show when={isOpen()}>
        <Dialog title={t.share.scan} onDismiss={() => setOpen(false)}>
          <QrCode text={props.url} />
          <button class="button" type="button" onClick={() => setOpen(false)}>
            {t.share.close}
          </button>
        </Dialog>
      </Show>
    </>
  );
}
