import * as z from 'zod/mini';
import { LOCALES } from '../../../../i18n/locales.ts';
import { rows, timestamp } from '../../../../platform/storage/format.ts';
import { saved } from '../../../../platform/storage/saved.ts';
import type { Item } from '../../rules/own/item.ts';
import {
  areLanguages,
  isDeckName,
  isItem,
  isOwnDeck,
  type DeckRecipe,
  type OwnDeck,
} from '../../rules/own/recipe.ts';
import { deckId, symbolsACard, type DeckKey } from '../fields.ts';

export const MOST_DECKS = 100;

const item = z.custom<Item>(isItem);

export const keptDeck = z.object({
  id: deckId,
  changedAt: timestamp,
  name: z.catch(z.custom<string>(isDeckName), ''),
  /** The editor's list, as it was typed. */
  words: z.catch(z.string(), ''),
  pictures: rows(item),
  symbolsACard: z.catch(z.optional(symbolsACard), undefined),
  namesIn: z.catch(z.optional(z.literal(LOCALES)), undefined),
  languages: z.catch(z.optional(z.custom<string[]>(areLanguages)), undefined),
  /** What the editor made of all that. Empty while the deck cannot be played. */
  items: rows(item),
});

export type KeptDeck = z.infer<typeof keptDeck>;

/** Of two copies of a deck the later-changed wins. Past the limit, the decks that were here stay. */
function joined(mine: KeptDeck[], theirs: KeptDeck[]): KeptDeck[] {
  const byId = new Map(mine.map((deck) => [deck.id, deck]));
  for (const deck of theirs) {
    if (deck.changedAt > (byId.get(deck.id)?.changedAt ?? -1)) byId.set(deck.id, deck);
  }
  return [...byId.values()].slice(0, MOST_DECKS);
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
  const kept = keptDeckFor(key);
  return kept && playable(kept);
}

/** Nothing for a deck that came in a link. */
export const keyOf = (recipe: DeckRecipe): DeckKey | undefined =>
  typeof recipe === 'number' ? recipe : recipe.id;
