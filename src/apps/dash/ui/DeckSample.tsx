import { Show, type JSX } from 'solid-js';
import { useFaces } from '#decks/any-deck.tsx';
import { photosIn } from '#decks/rules/item.ts';
import { ownItems, type DeckRecipe } from '#decks/rules/recipe.ts';
import { itemAt } from '#lib/list.ts';
import type { Face } from '../rules/face.ts';
import { pairOf } from '../rules/own-deck.ts';
import { Card, CardBack } from './Card.tsx';

/** One card of a deck's first pair. */
export function DeckSample(props: { deck: DeckRecipe; index?: number }): JSX.Element {
  const faces = useFaces(
    () => props.deck,
    (deck) => photosIn(ownItems(deck).slice(0, 1)),
  );
  function face(): Face {
    const [item] = ownItems(props.deck);
    return item ? itemAt(pairOf(item, 0), props.index ?? 0) : { type: 'picture', symbol: 'rocket' };
  }
  return (
    <Show when={faces() && face()} keyed fallback={<CardBack />}>
      {(shown) => <Card face={shown} faces={faces()} />}
    </Show>
  );
}
