import { Show, type JSX } from 'solid-js';

/**
 * Words that change in place. A page translator swaps text nodes for its own, and Solid would go
 * on writing to the old ones, so each new text gets a new element.
 */
export function Changing(props: { text: string | number | undefined }): JSX.Element {
  return (
    <Show when={String(props.text ?? '')} keyed>
      {(text) => <span>{text}</span>}
    </Show>
  );
}
