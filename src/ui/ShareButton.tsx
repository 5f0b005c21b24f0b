import { createSignal, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { copyText, share, type ShareOutcome } from '#platform/share.ts';
import { Notice } from './Notice.tsx';

/** Messengers cut a message at as few as 4,096 characters, and ours have a line before the link. */
export const LONGEST_LINK = 4000;

interface Props {
  label: string;
  text: string;
  url: string;
  isPrimary?: boolean;
  /** Called once the link has been shared or copied. */
  onSent?: () => void;
  /** What stands beside the button, such as a `QrButton`. */
  children?: JSX.Element;
}

/**
 * Shares a line and a link. A share sheet that was closed leaves a way to copy them. Where
 * neither sheet nor clipboard works, the text is shown.
 */
export function ShareButton(props: Props): JSX.Element {
  const [outcome, setOutcome] = createSignal<ShareOutcome>();
  const message = (): string => `${props.text}\n${props.url}`;
  const send = async (): Promise<void> => report(await share(props.text, props.url));
  const copy = async (): Promise<void> => report(await copyText(message()));
  const forget = (): void => void setOutcome(undefined);

  function report(now: ShareOutcome): void {
    setOutcome(now);
    if (now === 'shared' || now === 'copied') props.onSent?.();
  }

  return (
    <>
      <div class="row unwrapped">
        <button
          class="button"
          classList={{ primary: props.isPrimary }}
          type="button"
          onClick={() => void send()}
        >
          {props.label}
        </button>
        {props.children}
      </div>
      <Show when={outcome() === 'cancelled' || outcome() === 'shared'}>
        <button class="button" type="button" onClick={() => void copy()}>
          {t.share.copy}
        </button>
      </Show>
      <Show when={outcome() === 'copied'}>
        <Notice inView onClose={forget}>
          {t.share.copied}
        </Notice>
      </Show>
      <Show when={outcome() === 'failed'}>
        <Notice inView onClose={forget}>
          {t.share.copyByHand}
        </Notice>
        <textarea
          class="field"
          rows="4"
          readOnly
          aria-label={props.label}
          value={message()}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Show>
    </>
  );
}
