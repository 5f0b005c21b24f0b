import { createSignal, type JSX } from 'solid-js';
import { Icon } from '../../../../ui/Icon.tsx';
import { SampleCard } from '../../decks/SampleCard.tsx';
import type { OwnDeck } from '../../rules/own/recipe.ts';
import './SamplePair.css';
import type { MakerTexts } from './texts.ts';

const PAIRS = 28;

/** Two real cards of a deck, and a button that turns up others. */
export function SamplePair(props: { t: MakerTexts; deck: OwnDeck }): JSX.Element {
  const [pair, setPair] = createSignal(0);
  return (
    <div class="sample-pair">
      <div role="img" aria-label={props.t.editor.preview}>
        <SampleCard deck={props.deck} t={props.t.decks} index={2 * pair()} />
        <SampleCard deck={props.deck} t={props.t.decks} index={2 * pair() + 1} />
      </div>
      <button
        class="button square"
        type="button"
        aria-label={props.t.editor.otherCards}
        title={props.t.editor.otherCards}
        data-rapid
        onClick={() => setPair((pair() + 1) % PAIRS)}
      >
        <Icon name="restart" />
      </button>
    </div>
  );
}
