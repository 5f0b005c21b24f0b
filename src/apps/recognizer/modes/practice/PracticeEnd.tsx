import { For, type JSX } from 'solid-js';
import { Confetti } from '../../../../ui/Confetti.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import type { Faces } from '../../decks/faces.tsx';
import type { DeckRecipe } from '../../rules/own/recipe.ts';
import { Find } from './Find.tsx';
import type { PracticeMessages } from './messages/index.ts';

interface Props {
  t: PracticeMessages;
  deck: DeckRecipe;
  faces: Faces;
  /** The symbols that were found, each once. */
  found: string[];
  onLeave: () => void;
  onAgain: () => void;
}

export function PracticeEnd(props: Props): JSX.Element {
  return (
    <>
      <Confetti />
      <Dialog title={props.t.allFound} onDismiss={props.onLeave}>
        <ul class="finds" tabindex="-1" autofocus>
          <For each={props.found}>
            {(id) => (
              <li>
                <Find id={id} deck={props.deck} faces={props.faces} />
              </li>
            )}
          </For>
        </ul>
        <div class="row interrupts">
          <button class="button" type="button" onClick={() => props.onLeave()}>
            {props.t.done}
          </button>
          <button class="button primary" type="button" onClick={() => props.onAgain()}>
            {props.t.again}
          </button>
        </div>
      </Dialog>
    </>
  );
}
