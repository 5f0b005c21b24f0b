import type { JSX } from 'solid-js';
import { fontFor } from './font/faces.ts';

/** A player's name: isolated for right-to-left scripts, and cut before it widens anything. */
export function Name(props: { name: string }): JSX.Element {
  return (
    <bdi class="name" classList={fontFor(props.name)} translate="no">
      {props.name}
    </bdi>
  );
}
