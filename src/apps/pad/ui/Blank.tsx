import type { JSX } from 'solid-js';
import { Drawing } from '../../../art/Drawing.tsx';
import './Blank.css';

/** An empty sheet of the pad, for where there is nothing to show yet. */
export function Blank(): JSX.Element {
  return (
    <div class="blank">
      <Drawing id="pencil" />
    </div>
  );
}
