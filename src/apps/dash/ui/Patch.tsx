import type { JSX } from 'solid-js';
import type { Colour } from '../rules/face.ts';

/** A colour with its mark. The page needs `Marks.astro`. */
export function Patch(props: { colour: Colour }): JSX.Element {
  return (
    <span class="patch" data-paint={props.colour}>
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <use href={`#mark-${props.colour}`} />
      </svg>
    </span>
  );
}
