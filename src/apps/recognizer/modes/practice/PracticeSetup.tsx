import type { JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import type { Question } from '../../../../ui/Confirm.tsx';
import { StartOrResume } from '../../../../ui/StartOrResume.tsx';
import { useChosenDeck } from '../../decks/address.ts';
import { DeckChoice } from '../../decks/DeckChoice.tsx';
import { MakerLink } from '../../decks/MakerLink.tsx';
import type { DeckTexts } from '../../decks/messages/index.ts';
import type { DeckRecipe } from '../../rules/own/recipe.ts';
import type { PracticeMessages } from './messages/index.ts';
import {
  dealOf,
  practiceChoices,
  practiceStore,
  rememberDeck,
  USUAL_DECK,
  type Practice,
} from './store.ts';

interface Props {
  t: PracticeMessages;
  decks: DeckTexts;
  start: string;
}

export function PracticeSetup(props: Props): JSX.Element {
  const chosen = useChosenDeck(USUAL_DECK, () => practiceChoices.read().deck);

  function choose(deck: DeckRecipe): void {
    chosen.choose(deck);
    rememberDeck(deck);
  }

  function question(practice: Practice): Question {
    const progress = { done: practice.matches, total: dealOf(practice).answers.length };
    return { ...props.t.replace, body: fill(props.t.replace.body, progress) };
  }

  return (
    <div class="panel practice-setup">
      <p class="centred">{props.t.pitch}</p>
      <DeckChoice
        t={props.decks}
        value={chosen.deck()}
        refusal={chosen.refusal()}
        onChoose={choose}
      />
      <StartOrResume
        games={practiceStore.games}
        start={props.start}
        resume={props.t.resume}
        question={question}
        onStart={() => practiceStore.start(chosen.deck())}
      />
      <MakerLink t={props.decks} />
    </div>
  );
}
