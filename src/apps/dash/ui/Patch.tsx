import type { JSX } from 'solid-js';
import type { Colour } from '../rules/face.ts';

// Where it can, a mark recalls its colour: a player who cannot see the colour must still name it.
const MARKS: Record<Colour, string> = {
  red: 'M0 9C-15-1-8-12-2-7.5L0-5l2-2.5C8-12 15-1 0 9Z',
  orange: 'M0-9a9 9 0 1 0 .01 0Zm0 4a5 5 0 1 1-.01 0Z',
  yellow: 'M0-10 2.9-3.5 10-2.8 4.7 2 6.2 9 0 5.4-6.2 9-4.7 2-10-2.8-2.9-3.5Z',
  green: 'M0-10 6-2H3l6 8H1.5v4h-3V6H-9l6-8h-3Z',
  blue: 'M-10-6q5-5 10 0t10 0v3q-5 5-10 0t-10 0Zm0 9q5-5 10 0t10 0v3q-5 5-10 0t-10 0Z',
  purple: 'M0-10 7.5 0 0 10-7.5 0Z',
  pink: 'M-3-3a4 4 0 1 1 6 0 4 4 0 1 1 0 6 4 4 0 1 1-6 0 4 4 0 1 1 0-6Z',
  brown: 'M-7-7H7V7H-7Z',
  grey: 'M-6 6a4.2 4.2 0 0 1-.5-8.3 5.5 5.5 0 0 1 10.8-1A4.7 4.7 0 0 1 6 6Z',
  black: 'M-1-9A9 9 0 1 0 9 2.5 7.8 7.8 0 0 1-1-9Z',
};

/** A colour with its mark. */
export function Patch(props: { colour: Colour }): JSX.Element {
  return (
    <span class="patch" data-paint={props.colour}>
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <path d={MARKS[props.colour]} />
      </svg>
    </span>
  );
}
