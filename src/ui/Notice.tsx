import { onMount, type JSX } from 'solid-js';

interface Props {
  /** For the answer to a button, which may lie at the screen's lower edge. */
  inView?: boolean;
  children: JSX.Element;
}

/** What the site has to say about storage, a link or an import. */
export function Notice(props: Props): JSX.Element {
  const reveal = (notice: HTMLElement): void =>
    onMount(() => props.inView && notice.scrollIntoView({ block: 'nearest' }));
  return (
    <p ref={reveal} class="notice" role="alert" data-notice>
      {props.children}
    </p>
  );
}
