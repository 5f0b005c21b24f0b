import type { JSX } from 'solid-js';
import './Tag.css';

/** A short fact, set off from the text around it. */
export function Tag(props: { bad?: boolean; children: JSX.Element }): JSX.Element {
  return <span class={props.bad ? 'tag bad' : 'tag'}>{props.children}</span>;
}
