import type { Utterance } from '../../../../platform/speech.ts';
import type { DeckTexts } from '../../decks/messages/index.ts';
import { itemOf } from '../../rules/own/deck.ts';
import { isText, symbolIn } from '../../rules/own/item.ts';
import type { DeckRecipe } from '../../rules/own/recipe.ts';
import { isEmoji } from '../../rules/own/words.ts';

/** What is said for a found symbol: its words, each in its own language, or else its name. */
export function spokenFor(
  deck: DeckRecipe,
  id: string,
  { locale, names }: Pick<DeckTexts, 'locale' | 'names'>,
): Utterance[] {
  const item = itemOf(deck, id);
  const symbol = symbolIn(item[0]);
  if (symbol && !item.some(isText)) return [{ text: names[symbol], language: locale }];
  const languages = typeof deck === 'number' ? undefined : deck.languages;
  const all = item.flatMap((text, side) =>
    isText(text) ? { text, language: languages?.[side] ?? locale } : [],
  );
  // A voice has its own name for an emoji, and would say "dog face, dog".
  const words = all.filter(({ text }) => !isEmoji(text));
  return words.length > 0 ? words : all;
}
