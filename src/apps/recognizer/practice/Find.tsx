import { For, Show, type JSX } from 'solid-js';
import type { Faces } from '#decks/faces.tsx';
import { nameOfDrawing } from '#decks/any-deck.tsx';
import { itemOf, noteOf } from '#decks/rules/faces.ts';
import { isText, symbolIn, type Item } from '#decks/rules/item.ts';
import type { DeckRecipe } from '#decks/rules/recipe.ts';
import { locale } from '#i18n/texts.ts';
import type { Utterance } from '#platform/speech.ts';
import { fontFor } from '#ui/font/faces.ts';
import { isEmoji } from '#decks/rules/words.ts';

interface Props {
  id: string;
  deck: DeckRecipe;
  faces: Faces;
}

/** A symbol that was found: its picture, if it has one, all that it is called, and its note. */
export function Find(props: Props): JSX.Element {
  const item = (): Item => itemOf(props.deck, props.id);
  const pictures = (): number[] => item().flatMap((face, side) => (isText(face) ? [] : side));
  const names = (): string[] => {
    const words = item().filter(isText);
    return words.length === 0 && symbolIn(item()[0])
      ? [props.faces.nameOf({ id: props.id })]
      : words;
  };
  const note = (): string => noteOf(props.deck, props.id);
  /** A note is set in smaller letters. */
  const letters = (): number => Math.max(names().join(' = ').length, note().length / 2) + 4;
  return (
    <span
      class="find on-discs"
      classList={{ 'has-note': !!note() }}
      style={{ '--letters': letters() }}
    >
      <For each={pictures()}>
        {(face) => (
          <svg class="drawing" viewBox="-50 -50 100 100" aria-hidden="true">
            <props.faces.Face shown={{ id: props.id, face }} />
          </svg>
        )}
      </For>
      <b>
        <For each={names()}>
          {(name, index) => (
            <>
              {index() > 0 && ' = '}
              <bdi classList={fontFor(name)}>{name}</bdi>
            </>
          )}
        </For>
        <Show when={note()}>
          <small class="find-note" classList={fontFor(note())} data-note dir="auto">
            {note()}
          </small>
        </Show>
      </b>
    </span>
  );
}

/** What is said for a found symbol: its words, each in its own language, or else its name.
 * Words whose language nobody has named get none, and stay unspoken. */
export function spokenFor(deck: DeckRecipe, id: string): Utterance[] {
  const item = itemOf(deck, id);
  const symbol = symbolIn(item[0]);
  if (symbol && !item.some(isText)) return [{ text: nameOfDrawing(symbol), language: locale() }];
  const languages = deck.kind === 'own' ? deck.languages : undefined;
  const all = item.flatMap((text, side) =>
    isText(text) ? { text, language: languages?.[side] ?? (isEmoji(text) ? locale() : '') } : [],
  );
  // A voice has its own name for an emoji, and would say "dog face, dog".
  const words = all.filter(({ text }) => !isEmoji(text));
  return words.length > 0 ? words : all;
}
