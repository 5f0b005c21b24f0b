import type { JSX } from 'solid-js';

/** What the site has to say about storage, a link or an import. */
export function Notice(props: { children: JSX.Element }): JSX.Element {
  return (
    <p class="notice" role="alert" data-notice>
      {props.children}
    </p>
  );
}
