// How stored values hold a deck. Storage has no `kind`: there, a built-in deck is its size alone.
import * as z from 'zod/mini';
import { builtIn, builtInDeck, deckId, ownLabel, symbolsACard } from './rules/recipe.ts';
import { topicChoice } from './rules/topic.ts';

const storedBuiltIn = z.codec(symbolsACard, builtInDeck, {
  decode: builtIn,
  encode: (deck) => deck.symbolsACard,
});

/** Just enough to tell an own deck by. Each move stores it, and its format checks it when read. */
const ownShape = z.looseObject({ items: z.array(z.unknown()), isPlane: z.optional(z.boolean()) });

/** For a game under way, which holds its own items and so outlasts any edit to its deck. */
export const storedRecipe = z.union([
  storedBuiltIn,
  z.codec(z.extend(ownShape, { kind: z.optional(z.undefined()) }), ownShape, {
    // Games of version 1 do not say how they are dealt.
    decode: ({ isPlane = true, ...deck }) => ({
      ...deck,
      kind: 'own',
      ...(isPlane && { isPlane }),
    }),
    encode: ({ isPlane = false, ...deck }) => ({ ...deck, kind: undefined, isPlane }),
  }),
]);

export const storedLabel = z.union([
  storedBuiltIn,
  z.codec(z.string(), ownLabel, {
    decode: (name) => ({ kind: 'own' as const, name }),
    encode: ({ name }) => name,
  }),
]);

/** A deck kept on this device, with `symbols` if it is to have fewer a card than it could. */
const keptKey = z.object({
  kind: z.literal('kept'),
  id: deckId,
  symbols: z.optional(symbolsACard),
});

const topicKey = z.object({
  kind: z.literal('topic'),
  topic: topicChoice,
  symbols: z.optional(symbolsACard),
});

/** A remembered choice of deck. */
export const deckKey = z.union([builtInDeck, keptKey, topicKey]);
export type DeckKey = z.infer<typeof deckKey>;

export const storedKey = z.union([
  storedBuiltIn,
  topicKey,
  z.codec(z.object({ id: deckId, symbols: symbolsACard }), z.required(keptKey), {
    decode: (key) => ({ kind: 'kept' as const, ...key }),
    encode: ({ id, symbols }) => ({ id, symbols }),
  }),
  z.codec(deckId, keptKey, {
    decode: (id) => ({ kind: 'kept' as const, id }),
    encode: ({ id }) => id,
  }),
]);
