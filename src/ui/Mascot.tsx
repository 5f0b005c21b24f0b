import { Show, type JSX } from 'solid-js';
import { Drawing } from '#art/Drawing.tsx';
import type { SymbolId } from '#art/catalogue.ts';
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

export const mascotOf = (look: number): SymbolId => itemAt(MASCOTS, look % MASCOTS.length);

/** The class that gives an element, and all in it, the look's colour as `--look`. */
export const colourOf = (look: number): string => `look-${look % COLOURS}`;

/** A player's mascot in a ring of their colour, `--mascot` wide. The page loads the drawings. */
export function Mascot(props: { look: number; crowned?: boolean }): JSX.Element {
  return (
    <span class={`look-mascot ${colourOf(props.look)}`}>
      <Drawing id={mascotOf(props.look)} />
      <Show when={props.crowned}>
        <Drawing id="crown" />
      </Show>
    </span>
  );
}
