import type { JSX } from 'solid-js';
import { phrase } from '../../../../i18n/text.ts';
import { Name } from '../../../../ui/Name.tsx';

/** A message with somebody's own words in the place of its `{name}`. */
export function Named(props: { message: string; name: string }): JSX.Element {
  return <span>{phrase(props.message, { name: <Name name={props.name} /> })}</span>;
}
