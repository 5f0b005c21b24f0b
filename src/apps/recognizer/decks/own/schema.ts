import * as z from 'zod/mini';
import { SYMBOL_IDS } from '../../../../art/catalogue.ts';
import { sizeFor, type DeckRecipe, type OwnDeck } from '../../rules/own/deck.ts';
import { clashesIn, isTooLong, type Item } from '../../rules/own/item.ts';
import { SYMBOLS_A_CARD } from '../../rules/small-decks.ts';

export const MOST_NAME_LENGTH = 40;

const text = (isSound: (text: string) => boolean): z.ZodMiniType<string> =>
  z.custom<string>((value) => typeof value === 'string' && isSound(value));

const face = z.union([
  text((words) => words.trim() !== '' && !isTooLong(words)),
  z.object({ symbol: z.literal(SYMBOL_IDS) }),
  z.object({ photo: text((id) => /^photo-[\da-f]{16}$/.test(id)) }),
]);

export const item: z.ZodMiniType<Item> = z
  .array(face)
  .check(z.refine(({ length }) => length === 1 || length === 2));

export const deckId = text((id) => /^\w{1,24}$/.test(id));

export const deckName = text(({ length }) => length <= MOST_NAME_LENGTH);

export const languages = z.optional(z.array(text((tag) => /^([a-z]{2,3})?$/.test(tag))));

export const symbolsACard = z.literal(SYMBOLS_A_CARD);

export const ownDeck: z.ZodMiniType<OwnDeck> = z.object({
  id: z.optional(deckId),
  name: deckName,
  items: z.array(item).check(z.refine((items) => !!sizeFor(items.length) && !clashesIn(items)[0])),
  languages,
});

/** For the deck of a game under way, which holds it whole and so outlasts any edit to it. */
export const deckRecipe: z.ZodMiniType<DeckRecipe> = z.union([symbolsACard, ownDeck]);

/** For a remembered choice: a built-in size, or the id of a kept deck. */
export const deckKey = z.union([symbolsACard, deckId]);

export type DeckKey = z.infer<typeof deckKey>;
