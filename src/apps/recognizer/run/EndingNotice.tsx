import { Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { Notice } from '#ui/Notice.tsx';
import { useStore } from '#ui/store.ts';
import { session } from './session.ts';

/** Says why the run that was on this page is there no longer. */
export function EndingNotice(): JSX.Element {
  const ending = useStore(session.$ending, undefined);
  return (
    <Show when={ending()} keyed>
      {(cause) => <Notice>{t.run.endings[cause]}</Notice>}
    </Show>
  );
}
