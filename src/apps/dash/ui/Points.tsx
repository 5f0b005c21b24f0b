import type { JSX } from 'solid-js';
import './Points.css';

/** A gain that rises from what earned it, and fades. */
export function Points(props: { gain: number | string }): JSX.Element {
  return <span class="points" aria-hidden="true" data-points={props.gain} />;
}
