// What can be done to the decks kept on this device.
import { wallNow } from '../../../../platform/clock.ts';
import { dropUnusedPhotos, writePhotos, type Photos } from '../../../../platform/photos/store.ts';
import { freshSeed } from '../../../../platform/seed.ts';
import { reloadSaved, type SaveOutcome } from '../../../../platform/storage/saved.ts';
import {
  keptDecks,
  withDeck,
  type DeckContent,
  type DeckLimit,
  type KeptDeck,
} from '../../decks/own/store.ts';
import { isText } from '../../rules/own/item.ts';
import { writeList } from '../../rules/own/list.ts';
import { sizeOf, type OwnDeck } from '../../rules/own/recipe.ts';

export type Unkept = Exclude<SaveOutcome, 'saved'> | DeckLimit;

export const freshDeckId = (): string => wallNow().toString(36) + freshSeed().toString(36);

const isBlank = ({ name, words, pictures }: DeckContent): boolean =>
  !name && !words.trim() && pictures.length === 0;

/** A deck that was begun and emptied again leaves nothing on the shelf. */
export function keepDeck(deck: KeptDeck): 'saved' | Unkept {
  const before = keptDecks.read().decks;
  const decks = isBlank(deck) ? before.filter(({ id }) => id !== deck.id) : withDeck(before, deck);
  if (typeof decks === 'string') return decks;
  const outcome = keptDecks.update(() => ({ decks }));
  // A store holds on to a change that it could not save, and the deck would seem to be kept.
  if (outcome !== 'saved') reloadSaved();
  return outcome;
}

/** Keeps a deck as a new one, with its photos, or else changes nothing. */
export async function addDeck(
  content: DeckContent,
  photos: Photos = {},
): Promise<KeptDeck | Unkept> {
  const deck = { ...content, id: freshDeckId(), changedAt: wallNow() };
  const written = await writePhotos(photos);
  const outcome = written === 'saved' ? keepDeck(deck) : written;
  if (outcome === 'saved') return deck;
  await dropUnusedPhotos();
  return outcome;
}

export async function deleteDeck(id: string): Promise<void> {
  keptDecks.update(({ decks }) => ({ decks: decks.filter((deck) => deck.id !== id) }));
  await dropUnusedPhotos();
}

const asText = ({ name, words, pictures, items }: DeckContent): string =>
  JSON.stringify([name, words, pictures, items]);

/** The kept deck that holds just this, so that opening a file twice adds one deck. */
export const keptTwinOf = (content: DeckContent): KeptDeck | undefined =>
  keptDecks.read().decks.find((deck) => asText(deck) === asText(content));

/** A deck from a link, as the editor would have made it. */
export function contentOf(deck: OwnDeck): DeckContent {
  const pictures = deck.items.filter((item) => !item.every(isText));
  const entries = deck.items.filter((item) => item.every(isText)).map((item) => [...item]);
  return {
    name: deck.name,
    words: writeList(entries),
    pictures,
    symbolsACard: sizeOf(deck),
    languages: deck.languages && [...deck.languages],
    items: [...pictures, ...entries],
  };
}

/** Whether a linked deck is among these: kept from a link, or made here and then sent. */
export function isAmong(decks: KeptDeck[], linked: OwnDeck): boolean {
  const keyOf = ({ name, items }: OwnDeck): string =>
    JSON.stringify([name, items.map((item) => JSON.stringify(item)).sort()]);
  return decks.map(keyOf).includes(keyOf(linked));
}
