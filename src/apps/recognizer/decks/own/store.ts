import * as z from 'zod/mini';
import { LOCALES } from '../../../../i18n/locales.ts';
import { rows, timestamp } from '../../../../platform/storage/format.ts';
import { saved } from '../../../../platform/storage/saved.ts';
import { MOST_LIST_CHARACTERS, photosIn, type Item } from '../../rules/own/item.ts';
import {
  areLanguages,
  isDeckName,
  isItem,
  isOwnDeck,
  shrunkTo,
  sizeOf,
  type DeckRecipe,
  type OwnDeck,
} from '../../rules/own/recipe.ts';
import { deckId, symbolsACard, type DeckKey } from '../fields.ts';

export const MOST_DECKS = 100;
/** In all decks together. It keeps a backup within the size that can be imported. */
export const MOST_KEPT_PHOTOS = 1000;

const item = z.custom<Item>(isItem);

export const deckContent = z.object({
  name: z.catch(z.custom<string>(isDeckName), ''),
  /** The editor's list, as it was typed. */
  words: z.catch(z.string().check(z.maxLength(MOST_LIST_CHARACTERS)), ''),
  pictures: rows(item),
  symbolsACard: z.catch(z.optional(symbolsACard), undefined),
  namesIn: z.catch(z.optional(z.literal(LOCALES)), undefined),
  languages: z.catch(z.optional(z.custom<string[]>(areLanguages)), undefined),
  /** What the editor made of all that. Empty while the deck cannot be played. */
  items: rows(item),
});

const keptDeck = z.extend(deckContent, { id: deckId, changedAt: timestamp });

export type DeckContent = z.infer<typeof deckContent>;
export type KeptDeck = z.infer<typeof keptDeck>;

export const photosOfKept = ({ pictures, items }: DeckContent): string[] => [
  ...new Set(photosIn([...pictures, ...items])),
];

export type DeckLimit = 'manyDecks' | 'manyPhotos';

/** The decks with this one in the place of its namesake, or else added, unless a limit forbids. */
export function withDeck(decks: KeptDeck[], deck: KeptDeck): KeptDeck[] | DeckLimit {
  const place = decks.findIndex(({ id }) => id === deck.id);
  const all = place < 0 ? [...decks, deck] : decks.with(place, deck);
  if (place < 0 && all.length > MOST_DECKS) return 'manyDecks';
  return new Set(all.flatMap(photosOfKept)).size > MOST_KEPT_PHOTOS ? 'manyPhotos' : all;
}

/** Whether `deck` is missing from `decks`, or was changed after the copy there. */
export const isNewTo = (decks: KeptDeck[], deck: KeptDeck): boolean =>
  decks.every(({ id, changedAt }) => id !== deck.id || changedAt < deck.changedAt);

/** Of two copies of a deck the later-changed wins. Past a limit, the decks that were here stay. */
function joined(mine: KeptDeck[], theirs: KeptDeck[]): KeptDeck[] {
  return theirs.reduce((decks, deck) => {
    const all = isNewTo(decks, deck) ? withDeck(decks, deck) : decks;
    return typeof all === 'string' ? decks : all;
  }, mine);
}

export const keptDecks = saved({
  key: 'decks',
  version: 1,
  schema: z.object({ decks: rows(keptDeck) }),
  merge: (mine, theirs) => ({ decks: joined(mine.decks, theirs.decks) }),
});

export function playable({ id, name, items, languages }: KeptDeck): OwnDeck | undefined {
  const deck = { id, name, items, languages };
  return isOwnDeck(deck) ? deck : undefined;
}

export const keptDeckFor = (id: string | null): KeptDeck | undefined =>
  keptDecks.read().decks.find((deck) => deck.id === id);

/** Nothing, if the deck has been deleted or cannot be played. */
export function recipeFor(key: DeckKey): DeckRecipe | undefined {
  if (typeof key === 'number') return key;
  if (typeof key === 'object') {
    const whole = recipeFor(key.id);
    return whole && shrunkTo(whole, key.symbols);
  }
  const kept = keptDeckFor(key);
  return kept && playable(kept);
}

/** Nothing for a deck that came in a link. */
export function keyOf(recipe: DeckRecipe): DeckKey | undefined {
  if (typeof recipe === 'number') return recipe;
  const { id, items } = recipe;
  const isShrunk = id && items.length < (keptDeckFor(id)?.items.length ?? 0);
  return isShrunk ? { id, symbols: sizeOf(recipe) } : id;
}
