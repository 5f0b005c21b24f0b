import { createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { Notice } from '../../../../ui/Notice.tsx';
import { receiveLink } from '../../stores/address.ts';
import { takeOver } from '../../stores/session.ts';
import { beforeReceiving, createAsker } from '../questions.tsx';
import { useTexts } from '../texts.ts';

/** Opens a game that was handed over in the address, or says why not. */
export function Receiving(): JSX.Element {
  const texts = useTexts();
  const [notice, setNotice] = createSignal<string>();
  const [ask, Asking] = createAsker();

  function receive(): void {
    const offer = receiveLink();
    setNotice(typeof offer === 'string' ? texts.t.link[offer] : undefined);
    if (typeof offer !== 'object') return;
    ask(beforeReceiving(texts, offer), () => void takeOver(offer.game));
  }

  onMount(() => {
    receive();
    // A link opened in a tab that shows this page already does not load it again.
    addEventListener('hashchange', receive);
    onCleanup(() => removeEventListener('hashchange', receive));
  });

  return (
    <>
      <Show when={notice()} keyed>
        {(text) => <Notice>{text}</Notice>}
      </Show>
      <Asking />
    </>
  );
}
