import type { JSX } from 'solid-js';
import { range } from '#lib/list.ts';
import { Podium } from '#recognizer/scoreboard/Podium.tsx';
import './TablePicture.css';

const STANDINGS = range(3).map((look) => ({ name: '', look, place: look + 1 }));

/** A podium, in the frame of a table's picture. */
export function PodiumPicture(): JSX.Element {
  return (
    <div class="table-picture" aria-hidden="true">
      <Podium standings={STANDINGS} />
    </div>
  );
}
