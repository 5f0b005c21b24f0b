import { Show, type JSX } from 'solid-js';
import { Notice } from '../../../ui/Notice.tsx';
import { useStore } from '../../../ui/store.ts';
import type { RunMessages } from './messages/index.ts';
import { session } from './page-session.ts';

/** Says why the run that was on this page is there no longer. */
export function EndingNotice(props: { t: RunMessages['endings'] }): JSX.Element {
  const ending = useStore(session.$ending, undefined);
  return (
    <Show when={ending()} keyed>
      {(cause) => <Notice>{props.t[cause]}</Notice>}
    </Show>
  );
}
