import { createSignal, onMount, Show, type JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import type { Locale } from '../../../../i18n/locales.ts';
import { urlParams } from '../../../../platform/page/address.ts';
import { whenShown } from '../../../../platform/page/lifecycle.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import { useStore } from '../../../../ui/store.ts';
import type { Messages } from '../../messages/index.ts';
import { readRequest, type BadRequest } from '../../rules/request.ts';
import { $lapsed } from '../../run/session.ts';
import { playRequested, prepareRequested } from './store.ts';

/** Starts the run that the play page's address asks for, or says why there is none. */
export function Dealer(props: { locale: Locale; t: Messages['dealer'] }): JSX.Element {
  const [fault, setFault] = createSignal<BadRequest>();
  const lapsed = useStore($lapsed, false);

  const whyNoRun = (): BadRequest | 'lapsed' | undefined => (lapsed() ? 'lapsed' : fault());

  async function dealWhenShown(): Promise<void> {
    const request = readRequest(urlParams());
    if (typeof request === 'string') return void setFault(request);
    if (document.prerendering) prepareRequested(request);
    await whenShown();
    await playRequested(props.locale, request);
  }
  onMount(() => void dealWhenShown());

  return (
    <Show when={whyNoRun()}>
      {(reason) => (
        <div class="panel no-run">
          <Notice>{props.t[reason()]}</Notice>
          <a class="button primary" href={href(props.locale, '')}>
            {props.t.menu}
          </a>
        </div>
      )}
    </Show>
  );
}
