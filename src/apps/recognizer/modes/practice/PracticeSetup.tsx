import { createSignal, type JSX } from 'solid-js';
import { fill } from '../../../../i18n/text.ts';
import type { Question } from '../../../../ui/Confirm.tsx';
import { StartOrResume } from '../../../../ui/StartOrResume.tsx';
import type { PracticeMessages } from './messages/index.ts';
import type { SymbolsACard } from '../../rules/small-decks.ts';
import { dealOf, practiceStore, type Practice } from './store.ts';
import { DeckChoice } from '../../decks/DeckChoice.tsx';

export function PracticeSetup(props: { t: PracticeMessages; start: string }): JSX.Element {
  const [symbols, setSymbols] = createSignal<SymbolsACard>(4);

  function question(practice: Practice): Question {
    const progress = { done: practice.matches, total: dealOf(practice).answers.length };
    return { ...props.t.replace, body: fill(props.t.replace.body, progress) };
  }

  return (
    <div class="panel">
      <p class="centred">{props.t.pitch}</p>
      <DeckChoice legend={props.t.symbols} value={symbols()} onChoose={setSymbols} />
      <StartOrResume
        games={practiceStore.games}
        start={props.start}
        resume={props.t.resume}
        question={question}
        onStart={() => practiceStore.start(symbols())}
      />
    </div>
  );
}
