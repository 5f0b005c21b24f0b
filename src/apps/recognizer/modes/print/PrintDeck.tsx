import { createMemo, createSignal, For, onMount, Show, type JSX } from 'solid-js';
import { fill, plural } from '../../../../i18n/text.ts';
import { range } from '../../../../lib/list.ts';
import { Changing } from '../../../../ui/Changing.tsx';
import { Choice } from '../../../../ui/Choice.tsx';
import { Switch } from '../../../../ui/Switch.tsx';
import { useChosenDeck } from '../../decks/address.ts';
import { useFaces } from '../../decks/any-deck.tsx';
import { CardFace } from '../../decks/CardFace.tsx';
import { DeckChoice } from '../../decks/DeckChoice.tsx';
import { useDrawings } from '../../decks/drawings.ts';
import { MakerLink } from '../../decks/MakerLink.tsx';
import type { DeckTexts } from '../../decks/messages/index.ts';
import type { Texts } from '../../messages/texts.ts';
import { inCards } from '../../messages/wording.ts';
import { deckOf } from '../../rules/own/deck.ts';
import { printedCards } from './cards.ts';
import type { PrintMessages } from './messages/index.ts';
import {
  CARDS_A_SHEET,
  paperInAddress,
  SHAPES,
  showInAddress,
  SIZES,
  USUAL_PAPER,
  type Paper,
} from './paper.ts';
import './PrintDeck.css';

interface Props {
  texts: Texts;
  t: PrintMessages;
  decks: DeckTexts;
}

export function PrintDeck(props: Props): JSX.Element {
  const drawn = useDrawings();
  const chosen = useChosenDeck(8);
  const faces = useFaces(chosen.deck, () => props.decks);
  const [paper, setPaper] = createSignal(USUAL_PAPER);
  onMount(() => setPaper(paperInAddress()));

  function choose(choice: Partial<Paper>): void {
    showInAddress(choice);
    setPaper({ ...paper(), ...choice });
  }

  const deck = createMemo(() => deckOf(chosen.deck()));
  const cards = createMemo(() => (drawn() && faces() ? printedCards(deck()) : []));
  const aSheet = createMemo(() => CARDS_A_SHEET[paper().size]);
  const sheetCount = (): number => Math.ceil(deck().cards.length / aSheet());
  const summary = (): string =>
    plural(props.texts.locale, props.t.sheets, sheetCount(), {
      cards: inCards(props.texts, deck().cards.length),
    });

  return (
    <>
      <div class="panel print-options">
        <div class="stack">
          <DeckChoice
            t={props.decks}
            value={chosen.deck()}
            refusal={chosen.refusal()}
            onChoose={chosen.choose}
          />
          <div class="print-choices">
            <Choice
              name="shape"
              legend={props.t.shape}
              options={SHAPES}
              value={paper().shape}
              onChoose={(shape) => choose({ shape })}
            >
              {(shape) => props.t.shapes[shape]}
            </Choice>
            <Choice
              name="size"
              legend={props.t.size}
              options={SIZES}
              value={paper().size}
              onChoose={(size) => choose({ size })}
            >
              {(size) => props.t.sizes[size]}
            </Choice>
          </div>
          <Switch
            label={props.t.withRules}
            on={paper().rules === 'yes'}
            onSwitch={(on) => choose({ rules: on ? 'yes' : 'no' })}
          />
        </div>
        <div class="stack">
          <h2>
            <Changing text={summary()} />
          </h2>
          <button
            class="button primary"
            type="button"
            disabled={cards().length === 0}
            onClick={() => print()}
          >
            {props.t.print}
          </button>
          <p>
            <Changing text={fill(props.t.advice, { size: paper().size })} />
          </p>
          <MakerLink t={props.decks} />
        </div>
      </div>
      <div
        class={`sheets sheets-${paper().shape} sheets-${paper().size}`}
        role="img"
        aria-label={props.t.preview}
      >
        <For each={range(sheetCount())}>
          {(sheet) => (
            <div class="sheet">
              <For each={cards().slice(sheet * aSheet(), (sheet + 1) * aSheet())}>
                {(card) => <CardFace card={card} faces={faces()} />}
              </For>
            </div>
          )}
        </For>
      </div>
      <Show when={paper().rules === 'yes'}>
        <section class="panel print-rules">
          <h2>{props.t.rules.title}</h2>
          <p>{props.t.rules.always}</p>
          <For each={props.t.rules.games}>
            {({ name, players, how }) => (
              <div>
                <h3>{name}</h3>
                <p class="muted">{players}</p>
                <p>{how}</p>
              </div>
            )}
          </For>
        </section>
      </Show>
    </>
  );
}
