import type { JSX } from 'solid-js';
import { Icon } from './Icon.tsx';

interface Props {
  back: { href: string; label: string };
  title: string;
  /** `no` for a title that is a name. */
  translate?: 'no';
}

/** The way back, and the page's title. */
export function PageHeader(props: Props): JSX.Element {
  return (
    <header class="page-header">
      <a class="button square" href={props.back.href} aria-label={props.back.label}>
        <Icon name="back" />
      </a>
      <h1 class="title" translate={props.translate}>
        {props.title}
      </h1>
    </header>
  );
}
