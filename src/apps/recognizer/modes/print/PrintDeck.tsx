import { createMemo, createSignal, For, type JSX } from 'solid-js';
import { plural } from '../../../../i18n/text.ts';
import { range } from '../../../../lib/list.ts';
import { seeded } from '../../../../lib/random.ts';
import type { PrintMessages } from './messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { layOut } from '../../rules/layout-1.ts';
import { DECKS, type SymbolsACard } from '../../rules/small-decks.ts';
import { CardFace } from '../../decks/CardFace.tsx';
import { DeckChoice } from '../../decks/DeckChoice.tsx';
import { useDrawings } from '../../decks/drawings.ts';
import { inCards } from '../../messages/wording.ts';
import './PrintDeck.css';

const A_SHEET = 6;

/** A whole deck on sheets. Its layouts never change, so a lost card can be printed again. */
export function PrintDeck(props: { texts: Texts; t: PrintMessages }): JSX.Element {
  const drawn = useDrawings();
  const [symbols, setSymbols] = createSignal<SymbolsACard>(8);
  const cards = createMemo(() => {
    const { cards, discs } = DECKS[symbols()];
    return cards.map((card, index) => layOut(card, discs, seeded(index)));
  });
  const sheets = createMemo(() =>
    range(Math.ceil(cards().length / A_SHEET)).map((sheet) =>
      cards().slice(sheet * A_SHEET, (sheet + 1) * A_SHEET),
    ),
  );

  return (
    <>
      <div class="panel print-options">
        <DeckChoice legend={props.t.symbols} value={symbols()} onChoose={setSymbols} />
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
