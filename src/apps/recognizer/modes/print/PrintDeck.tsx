import { createMemo, For, type JSX } from 'solid-js';
import { plural } from '../../../../i18n/text.ts';
import { range } from '../../../../lib/list.ts';
import { seeded } from '../../../../lib/random.ts';
import type { PrintMessages } from './messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { DEAL_VERSION, layOutCard } from '../../rules/deal.ts';
import { deckOf } from '../../rules/own/deck.ts';
import { useChosenDeck } from '../../decks/address.ts';
import type { DeckTexts } from '../../decks/messages/index.ts';
import { CardFace } from '../../decks/CardFace.tsx';
import { DeckChoice } from '../../decks/DeckChoice.tsx';
import { useDrawings } from '../../decks/drawings.ts';
import { inCards } from '../../messages/wording.ts';
import './PrintDeck.css';

const A_SHEET = 6;

/** A whole deck on sheets. Its layouts never change, so a lost card can be printed again. */
export function PrintDeck(props: {
  texts: Texts;
  t: PrintMessages;
  decks: DeckTexts;
}): JSX.Element {
  const drawn = useDrawings();
  const chosen = useChosenDeck(8);
  const cards = createMemo(() => {
    const deck = deckOf(chosen.deck());
    return deck.cards.map((card, index) =>
      layOutCard({ deck, dealVersion: DEAL_VERSION }, card, seeded(index)),
    );
  });
  const sheets = createMemo(() =>
    range(Math.ceil(cards().length / A_SHEET)).map((sheet) =>
      cards().slice(sheet * A_SHEET, (sheet + 1) * A_SHEET),
    ),
  );

  return (
    <>
      <div class="panel print-options">
        <DeckChoice t={props.decks} value={chosen.deck()} onChoose={chosen.choose} />
        <div class="stack">
          <h2>
            {plural(props.texts.locale, props.t.sheets, sheets().length, {
              cards: inCards(props.texts, cards().length),
            })}
          </h2>
          <p>{props.t.advice}</p>
          <button class="button primary" type="button" disabled={!drawn()} onClick={() => print()}>
            {props.t.print}
          </button>
        </div>
      </div>
      <div class="sheets" role="img" aria-label={props.t.preview}>
        <For each={sheets()}>
          {(sheet) => (
            <div class="sheet">
              <For each={drawn() ? sheet : []}>{(card) => <CardFace card={card} />}</For>
            </div>
          )}
        </For>
      </div>
    </>
  );
}
