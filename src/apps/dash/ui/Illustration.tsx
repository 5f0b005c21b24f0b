import { For, type JSX } from 'solid-js';
import { range } from '#lib/list.ts';
import type { Face } from '../rules/face.ts';
import { FULL_STREAK, pointsFor } from '../rules/game.ts';
import { Card, CardBack } from './Card.tsx';
import { Legend, Lesson } from './Lesson.tsx';
import { RecordTimes } from './Records.tsx';
import './Illustration.css';

const BUTTERFLY: Face = { type: 'picture', symbol: 'butterfly' };

const SUBJECTS = {
  pictures: () => <Lesson kind="pictures" />,
  colours: () => <Lesson kind="colours" />,
  quarters: () => <Lesson kind="quarters" />,
  words: () => <Lesson kind="words" />,
  mixed: () => <Lesson kind="mixed" />,
  legend: () => <Legend />,
  classic: () => <RecordTimes mode="classic" />,
  twist: () => <RecordTimes mode="twist" />,
  streak: () => (
    <p class="streak-steps">
      <For each={range(FULL_STREAK)}>
        {(before) => <b class="unmirrored">+{pointsFor(before + 1)}</b>}
      </For>
    </p>
  ),
  hand: () => (
    <div class="dash-hand">
      <For each={range(5)}>{(place) => (place % 2 ? <Card face={BUTTERFLY} /> : <CardBack />)}</For>
    </div>
  ),
};

export type Subject = keyof typeof SUBJECTS;

/** Drawn by the build from the game's own parts. Never part of an island. */
export function Illustration(props: { of: Subject }): JSX.Element {
  return <>{SUBJECTS[props.of]()}</>;
}
