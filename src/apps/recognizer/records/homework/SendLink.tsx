import { createSignal, Show, type JSX } from 'solid-js';
import { Portal } from 'solid-js/web';
import { t } from '#i18n/texts.ts';
import { Dialog } from '#ui/Dialog.tsx';
import { CODE_CAPACITY, LONGEST_CODE, QrCode } from '#ui/QrCode.tsx';
import { LONGEST_LINK, ShareButton } from '#ui/ShareButton.tsx';
import './SendLink.css';

interface Props {
  url: string;
  /** The button's. */
  label: string;
  /** The line that goes with the link. */
  text: string;
  /** Offers the code on the whole screen, and on paper. */
  isForClass?: boolean;
  onSent?: () => void;
  /** What stands above the button. */
  children?: JSX.Element;
}

/** The code alone, as large as the screen or a sheet of paper allows. */
function LargeCode(props: { url: string; title: string; onClose: () => void }): JSX.Element {
  return (
    <Portal ref={(box) => box.classList.add('large-code')}>
      <Dialog title={props.title} onDismiss={props.onClose}>
        <QrCode text={props.url} />
        <div class="row">
          <button class="button" type="button" onClick={() => props.onClose()}>
            {t.share.close}
          </button>
          <button class="button" type="button" onClick={() => print()}>
            {t.sending.print}
          </button>
        </div>
      </Dialog>
    </Portal>
  );
}

/** A link in three ways: as a QR code, by the share sheet, and as text to copy. */
export function SendLink(props: Props): JSX.Element {
  const [isLarge, setLarge] = createSignal(false);
  return (
    <div class="send-link">
      <div class="stack">
        {props.children}
        <ShareButton
          label={props.label}
          text={props.text}
          url={props.url}
          onSent={props.onSent}
          isPrimary
        />
      </div>
      <Show
        when={props.url.length <= CODE_CAPACITY}
        fallback={
          <p class="muted">{t.sending[props.url.length > LONGEST_LINK ? 'long' : 'noCode']}</p>
        }
      >
        <div class="send-code">
          <QrCode text={props.url} />
          <Show when={props.url.length > LONGEST_CODE}>
            <p class="muted centred">{t.sending.dense}</p>
          </Show>
          <Show when={props.isForClass}>
            <button class="button" type="button" onClick={() => setLarge(true)}>
              {t.sending.large}
            </button>
          </Show>
        </div>
        <Show when={isLarge()}>
          <LargeCode url={props.url} title={props.text} onClose={() => setLarge(false)} />
        </Show>
      </Show>
      <input
        class="field"
        type="text"
        readOnly
        translate="no"
        aria-label={t.sending.asText}
        value={props.url}
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}
