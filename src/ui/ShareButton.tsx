import { createSignal, Show, type JSX } from 'solid-js';
import { share, type ShareOutcome } from '../platform/share.ts';
import { Notice } from './Notice.tsx';

interface Props {
  label: string;
  text: string;
  url: string;
  t: { copied: string; copyByHand: string };
}

/** Shares a line and a link. Where neither sheet nor clipboard works, shows them to copy. */
export function ShareButton(props: Props): JSX.Element {
  const [outcome, setOutcome] = createSignal<ShareOutcome>();
  const send = async (): Promise<void> => void setOutcome(await share(props.text, props.url));
  return (
    <>
      <button class="button" type="button" onClick={() => void send()}>
        {props.label}
      </button>
      <Show when={outcome() === 'copied'}>
        <Notice>{props.t.copied}</Notice>
      </Show>
      <Show when={outcome() === 'failed'}>
        <Notice>{props.t.copyByHand}</Notice>
        <textarea
          class="field"
          rows="4"
          readOnly
          aria-label={props.label}
          value={`${props.text}\n${props.url}`}
          onFocus={(event) => event.currentTarget.select()}
        />
      </Show>
    </>
  );
}
