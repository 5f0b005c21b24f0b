import { createSignal, type JSX } from 'solid-js';
import { useMounted } from '../../../../ui/store.ts';
import type { Messages } from '../../messages/index.ts';
import type { SymbolsACard } from '../../rules/small-decks.ts';
import { startPractice } from './store.ts';
import { DeckChoice } from '../../decks/DeckChoice.tsx';

export function PracticeSetup(props: { t: Messages['practice']; start: string }): JSX.Element {
  const mounted = useMounted();
  const [symbols, setSymbols] = createSignal<SymbolsACard>(4);
  return (
    <div class="panel">
      <p class="centred">{props.t.pitch}</p>
      <DeckChoice legend={props.t.symbols} value={symbols()} onChoose={setSymbols} />
      <button
        class="button primary"
        type="button"
        disabled={!mounted()}
        onClick={() => startPractice(symbols())}
      >
        {props.start}
      </button>
    </div>
  );
}
