import { Show, type JSX } from 'solid-js';
import { $troubles } from '../../../platform/storage/saved.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { useStore } from '../../../ui/store.ts';
import type { TableTexts } from './messages/texts.ts';

/** Says on an ending that storage has failed, since an ending covers the page's own notices. */
export function NotSaved(props: { texts: TableTexts }): JSX.Element {
  const troubles = useStore($troubles, []);
  return (
    <Show when={troubles().find((trouble) => trouble !== 'damaged')} keyed>
      {(trouble) => <Notice>{props.texts.storage[trouble]}</Notice>}
    </Show>
  );
}
