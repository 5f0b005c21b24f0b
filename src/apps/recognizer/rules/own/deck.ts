import { itemAt, range } from '../../../../lib/list.ts';
import { cardsOf, type Deck, type Shown } from '../deck.ts';
import { symbolOutline } from '../layout-2/symbols.ts';
import { boxReach, type Outline } from '../outline.ts';
import { projectivePlane } from '../plane.ts';
import { DECKS, SYMBOLS_A_CARD, symbolCount, type SymbolsACard } from '../small-decks.ts';
import { isText, type Face, type Item } from './item.ts';
import { letter } from './words.ts';

/** A player's own deck, ready to play: it has just as many items as some size of deck takes. */
export interface OwnDeck {
  /** Present if it is, or once was, among the decks kept on this device. */
  id?: string;
  name: string;
  items: readonly Item[];
  /** The language in which each face is read aloud. Empty for one that is not. */
  languages?: readonly string[];
}

/** Any deck as plain data, for a game to store or send: built-in by its size, or own and whole. */
export type DeckRecipe = SymbolsACard | OwnDeck;

export const sizeFor = (itemCount: number): SymbolsACard | undefined =>
  SYMBOLS_A_CARD.find((size) => symbolCount(size) === itemCount);

const ID_PREFIX = 'item-';

export const placeOf = (id: string): number => Number(id.slice(ID_PREFIX.length));

export function faceOf({ items }: OwnDeck, { id, face = 0 }: Shown): Face {
  const item = itemAt(items, placeOf(id));
  return item[face] ?? itemAt(item, 0);
}

/** A full disc weighs more than a drawing, so it stays a little inside its circle. */
export const PHOTO_RADIUS = 0.94;

const PHOTO: Outline = {
  reach: boxReach(PHOTO_RADIUS, PHOTO_RADIUS, PHOTO_RADIUS),
  ink: 0.65,
  tilt: 30,
};

export function outlineOfFace(face: Face): Outline {
  if (isText(face)) return letter(face).outline;
  return 'symbol' in face ? symbolOutline(face.symbol) : PHOTO;
}

export function deckOf(recipe: DeckRecipe): Deck {
  if (typeof recipe === 'number') return DECKS[recipe];
  const size = sizeFor(recipe.items.length);
  if (!size) throw new RangeError(`No deck has ${recipe.items.length} symbols`);
  const ids = range(recipe.items.length).map((place) => ID_PREFIX + place);
  const outlines = new Map<Face, Outline>();
  return {
    cards: cardsOf(projectivePlane(size - 1), ids),
    outlineOf(shown) {
      const face = faceOf(recipe, shown);
      const outline = outlines.get(face) ?? outlineOfFace(face);
      outlines.set(face, outline);
      return outline;
    },
  };
}
