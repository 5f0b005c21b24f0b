import { createMemo, type JSX } from 'solid-js';
import { itemAt } from '#lib/list.ts';
import { seeded } from '#lib/random.ts';
import { cardAt, deal, DEAL_VERSION, layOutCard } from '../rules/deal.ts';
import { deckOf } from '../rules/any-deck.ts';
import { itemOf } from '#decks/rules/faces.ts';
import { photosIn } from '#decks/rules/item.ts';
import type { DeckRecipe } from '#decks/rules/recipe.ts';
import { useFaces } from '#decks/any-deck.tsx';
import { CardFace } from './CardFace.tsx';

interface Props {
  deck: DeckRecipe;
  /** Which card of the sample deal. Any two in a row make a pair. */
  index?: number;
  /** For an easier card: how many symbols it shows. They include the one shared with card 1. */
  shown?: number;
}

/** A real card of any deck, as a picture of it. */
export function SampleCard(props: Props): JSX.Element {
  const recipe = createMemo(() => props.deck);
  const count = createMemo(() => props.shown);
  const card = createMemo(() => {
    const [index, shown] = [props.index ?? 0, count()];
    const order = { deck: deckOf(recipe()), dealVersion: DEAL_VERSION, seed: 3 };
    const dealt = deal({ ...order, cardCount: Math.max(2, index + 1) });
    if (!shown) return cardAt(dealt, index);
    const isShared = (id: string): number => Number(dealt.symbols[1]?.includes(id));
    const fewer = itemAt(dealt.symbols, index).toSorted((a, b) => isShared(b) - isShared(a));
    return layOutCard(dealt, fewer.slice(0, shown), seeded(order.seed, index));
  });
  const faces = useFaces(
    () => props.deck,
    (deck) => photosIn(card().map(({ id }) => itemOf(deck, id))),
  );
  return <CardFace card={faces() ? card() : []} faces={faces()} />;
}
