import type { JSX } from 'solid-js';
import { Choice } from '../../../ui/Choice.tsx';
import { cardAt, deal, DEAL_VERSION, type Card } from '../rules/deal.ts';
import { DECKS, SYMBOLS_A_CARD, type SymbolsACard } from '../rules/small-decks.ts';
import { CardFace } from './CardFace.tsx';
import './DeckChoice.css';

interface Props {
  legend: string;
  value: SymbolsACard;
  onChoose: (symbols: SymbolsACard) => void;
}

const SAMPLE = { dealVersion: DEAL_VERSION, seed: 3, cardCount: 1 };

const sampleOf = (symbols: SymbolsACard): Card =>
  cardAt(deal({ ...SAMPLE, deck: DECKS[symbols] }), 0);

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
            <CardFace card={sampleOf(symbols)} />
            <b>{symbols}</b>
          </>
        )}
      </Choice>
    </div>
  );
}
