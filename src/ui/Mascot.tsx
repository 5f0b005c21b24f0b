import { Show, type JSX } from 'solid-js';
import { Drawing } from '#art/Drawing.tsx';
import type { SymbolId } from '#art/catalogue.ts';
import { rivalPicture } from '#art/rivals.ts';
import { itemAt } from '#lib/list.ts';
import './Mascot.css';

// A player's look is a number: a colour and a mascot that they keep for a whole game.

const COLOURS = 6;

/** Seventeen, which shares no factor with the colours: the first 102 looks all differ. */
// prettier-ignore
export const MASCOTS: readonly SymbolId[] = [
  'cat', 'dog', 'turtle', 'bird', 'butterfly', 'ladybird', 'fish', 'rocket', 'sun',
  'mushroom', 'apple', 'train', 'moon', 'flower', 'boat', 'castle', 'guitar',
];

/** The look of a computer's character, in the colour of another look. Only these are negative. */
export const rivalLook = (level: number, look: number): number =>
  -(level * COLOURS + (look % COLOURS));

const levelOf = (look: number): number => Math.floor(-look / COLOURS);

export const mascotOf = (look: number): SymbolId => itemAt(MASCOTS, look % MASCOTS.length);

/** The class that gives an element, and all in it, the look's colour as `--look`. */
export const colourOf = (look: number): string => `look-${Math.abs(look) % COLOURS}`;

/** A player's mascot in a ring of their colour, `--mascot` wide. The page loads the drawings. */
export function Mascot(props: { look: number; crowned?: boolean }): JSX.Element {
  return (
    <span class={`look-mascot ${colourOf(props.look)}`}>
      <Show when={props.look < 0} fallback={<Drawing id={mascotOf(props.look)} />}>
        <img class="drawing" src={rivalPicture(levelOf(props.look))} alt="" draggable={false} />
      </Show>
      <Show when={props.crowned}>
        <Drawing id="crown" />
      </Show>
    </span>
  );
}
