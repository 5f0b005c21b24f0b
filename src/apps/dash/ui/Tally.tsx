import type { JSX } from 'solid-js';
import { Readouts, type Readout } from './Readouts.tsx';
import './Tally.css';

/** A window's figures, set off in a box. */
export function Tally(props: { of: Readout[]; children?: JSX.Element }): JSX.Element {
  return (
    <div class="tally">
      <Readouts of={props.of} />
      {props.children}
    </div>
  );
}
