import type { JSX } from 'solid-js';
import { Choice } from '../../../ui/Choice.tsx';
import { cardAt, deal } from '../rules/deal.ts';
import { DECKS, SYMBOLS_A_CARD, type SymbolsACard } from '../rules/small-decks.ts';
import { CardFace } from './CardFace.tsx';
import './DeckChoice.css';

interface Props {
  legend: string;
  value: SymbolsACard;
  onChoose: (symbols: SymbolsACard) => void;
}

const SAMPLE_SEED = 3;

/** How many symbols a card, each shown by a card of that deck. */
export function DeckChoice(props: Props): JSX.Element {
  return (
    <div class="deck-choice">
      <Choice
        name="symbols"
        legend={props.legend}
        options={SYMBOLS_A_CARD}
        value={props.value}
        onChoose={props.onChoose}
      >
        {(symbols) => (
          <>
            <CardFace card={cardAt(deal(SAMPLE_SEED, 1, DECKS[symbols]), 0)} />
            <b>{symbols}</b>
          </>
        )}
      </Choice>
    </div>
  );
}
