import { For, type JSX } from 'solid-js';
import type { Faces } from '../../decks/faces.tsx';
import type { DeckRecipe } from '../../rules/own/recipe.ts';
import { Banner, Celebration } from '../../together/Celebration.tsx';
import { Mascot } from '../../together/Mascot.tsx';
import { Find } from './Find.tsx';
import type { PracticeMessages } from './messages/index.ts';
import './PracticeEnd.css';

interface Props {
  t: PracticeMessages;
  deck: DeckRecipe;
  faces: Faces;
  /** The symbols that were found, each once. */
  found: string[];
  onLeave: () => void;
  onAgain: () => void;
}

/** The turtle, which is practice's sign. */
const LOOK = 2;

export function PracticeEnd(props: Props): JSX.Element {
  return (
    <Celebration look={LOOK} label={props.t.allFound} class="celebration-column practice-end">
      <Mascot look={LOOK} crowned />
      <Banner name={props.t.allFound} />
      <ul class="panel">
        <For each={props.found}>
          {(id) => (
            <li>
              <Find id={id} deck={props.deck} faces={props.faces} />
            </li>
          )}
        </For>
      </ul>
      <div class="row">
        <button class="button" type="button" onClick={() => props.onLeave()}>
          {props.t.done}
        </button>
        <button class="button primary" type="button" onClick={() => props.onAgain()}>
          {props.t.again}
        </button>
      </div>
    </Celebration>
  );
}
