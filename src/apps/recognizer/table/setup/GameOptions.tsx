import { createMemo, Show, type JSX } from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import { Changing } from '#ui/Changing.tsx';
import { Choice } from '#ui/Choice.tsx';
import { useMounted } from '#ui/store.ts';
import type { ChosenDeck } from '#decks/address.ts';
import { DeckChoice, MakerLink } from '#decks/DeckChoice.tsx';
import { SampleCard } from '#recognizer/cards/SampleCard.tsx';
import { canFillTable, shrunkTo, sizeOf, type DeckRecipe } from '#decks/rules/recipe.ts';
import { GAMES, type GameKind } from '#recognizer/rules/games/list.ts';
import { arrange, shapeOf } from '../arrangement.ts';
import { deckChoice, type SetupChoices } from '../choices.ts';
import { fewerSymbols, pairCardPx, smallestSymbolPx, tooSmallWord } from '../legible.ts';
import { hasTouch, useScreenSize } from '../screen.ts';
import { hrefTo } from './GamePicker.tsx';

interface Props {
  kind: GameKind;
  seatCount: number;
  /** By seat, where the computer plays. */
  levels?: number[];
  /** The game's length. */
  target: number;
  chosen: ChosenDeck;
  onChoose: (choice: SetupChoices) => void;
  /** Start, which stays in sight. */
  children: JSX.Element;
}

/** Where several would have to share one mouse, the games that suit this screen better. */
export function NoTouchHint(props: { deck: DeckRecipe }): JSX.Element {
  const mounted = useMounted();
  return (
    <Show when={mounted() && !hasTouch()}>
      <div class="notice table-no-touch">
        <p>{t.table.oneMouse}</p>
        <a class="button small" href={hrefTo('big-screen', props.deck)}>
          {t.table.toBigScreen}
        </a>
        <a class="button small" href={hrefTo('room', props.deck)}>
          {t.table.rooms}
        </a>
      </div>
    </Show>
  );
}

/** The points and the deck, and what this screen means for the game. */
export function GameOptions(props: Props): JSX.Element {
  const screen = useScreenSize();
  const size = createMemo(() => sizeOf(props.chosen.deck()));
  const seatCount = createMemo(() => props.seatCount);
  const rules = createMemo(() => GAMES[props.kind]);
  const target = createMemo(() => props.target);
  const cardPx = createMemo(() => {
    const area = screen();
    if (!area) return Infinity;
    if (rules().referee) return pairCardPx(area);
    const order = { names: range(seatCount()).map(String), target: target(), levels: props.levels };
    return arrange(area, shapeOf(rules(), order, hasTouch())).cardPx;
  });

  function chooseDeck(deck: DeckRecipe): void {
    props.chosen.choose(deck);
    props.onChoose(deckChoice(deck));
  }

  return (
    <>
      <Show when={rules().lengths.length > 1}>
        <Choice
          name="target"
          legend={t.games[props.kind].length}
          options={rules().lengths}
          value={props.target}
          onChoose={(points) => props.onChoose({ target: points })}
        >
          {(points) => <b>{points}</b>}
        </Choice>
      </Show>
      <DeckChoice
        Sample={SampleCard}
        value={props.chosen.deck()}
        refusal={props.chosen.refusal()}
        onChoose={chooseDeck}
      />
      <Show when={tooSmallWord(cardPx(), props.chosen.deck())} keyed>
        {(word) => (
          <p class="notice" role="status">
            {fill(t.table.smallWords, { word })}
          </p>
        )}
      </Show>
      <MakerLink />
      <div class="table-start">
        <Show when={fewerSymbols(cardPx(), size())} keyed>
          {(n) => (
            <div class="notice table-hint" role="status">
              <Changing text={fill(t.table.tooSmall, { px: smallestSymbolPx(cardPx(), size()) })} />
              <button
                class="button small"
                type="button"
                onClick={() => chooseDeck(shrunkTo(props.chosen.deck(), n))}
              >
                {plural(t.table.fewer, n)}
              </button>
            </div>
          )}
        </Show>
        <Show
          when={!rules().hasMiddle || canFillTable(props.chosen.deck())}
          fallback={
            <p class="notice" role="status">
              {t.decks.tooAlike}
            </p>
          }
        >
          {props.children}
        </Show>
      </div>
    </>
  );
}
