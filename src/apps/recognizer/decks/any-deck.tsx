// The way from a deck's recipe to its faces. A ranked run uses `faces.tsx` alone.
import { createEffect, createMemo, createSignal, type Accessor } from 'solid-js';
import { fill } from '../../../i18n/text.ts';
import { itemAt } from '../../../lib/list.ts';
import { deckOf, faceOf, placeOf, type DeckRecipe } from '../rules/own/deck.ts';
import { isText, photoIn, photosIn, symbolIn, type Face, type Item } from '../rules/own/item.ts';
import { symbolFaces, type Faces } from './faces.tsx';
import type { DeckTexts } from './messages/index.ts';
import { OwnFace } from './own/OwnFace.tsx';
import { loadPhotos } from './own/photos.ts';

/** What a face is called. A photo goes by the item's name, or else by its place in the deck. */
export function nameOfFace(face: Face, item: Item, place: number, texts: DeckTexts): string {
  if (isText(face)) return face;
  const symbol = symbolIn(face);
  if (symbol) return texts.names[symbol];
  return item.find(isText) ?? fill(texts.photo, { n: place + 1 });
}

export function facesOf(recipe: DeckRecipe, texts: DeckTexts, lost: string[] = []): Faces {
  if (typeof recipe === 'number') return symbolFaces(texts.names);
  // A photo that the browser has dropped shows its number, so the deck still plays.
  const drawn = (face: Face, id: string): Face =>
    lost.includes(photoIn(face) ?? '') ? `#${placeOf(id) + 1}` : face;
  return {
    outlineOf: deckOf(recipe).outlineOf,
    nameOf(shown) {
      const place = placeOf(shown.id);
      return nameOfFace(faceOf(recipe, shown), itemAt(recipe.items, place), place, texts);
    },
    Face: (props) => (
      <OwnFace face={drawn(faceOf(recipe, props.shown), props.shown.id)} tint={props.tint} />
    ),
  };
}

/** Whether two recipes hold the same, though one may have been read from storage anew. */
export const isSameRecipe = (a?: DeckRecipe, b?: DeckRecipe): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** The faces of any deck, once its photos are ready to be shown. */
export function useFaces(
  recipe: Accessor<DeckRecipe | undefined>,
  texts: DeckTexts,
): Accessor<Faces | undefined> {
  const current = createMemo(recipe, undefined, { equals: isSameRecipe });
  const photos = (deck: DeckRecipe): string[] =>
    typeof deck === 'number' ? [] : photosIn(deck.items);
  const [loaded, setLoaded] = createSignal<{ deck: DeckRecipe; lost: string[] }>();

  createEffect(() => {
    const deck = current();
    if (!deck || photos(deck).length === 0) return;
    void loadPhotos(photos(deck)).then((found) => {
      if (deck === current()) setLoaded({ deck, lost: photos(deck).filter((id) => !found[id]) });
    });
  });

  const faces = createMemo(() => {
    const deck = current();
    if (!deck || photos(deck).length === 0) return deck && facesOf(deck, texts);
    return loaded()?.deck === deck ? facesOf(deck, texts, loaded()?.lost) : undefined;
  });
  return faces;
}
