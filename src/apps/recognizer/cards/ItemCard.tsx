import { For, Show, type JSX } from 'solid-js';
import type { Faces } from '#decks/faces.tsx';
import { itemOf, noteOf } from '#decks/rules/faces.ts';
import { isText } from '#decks/rules/item.ts';
import type { DeckRecipe } from '#decks/rules/recipe.ts';
import { isEmoji } from '#decks/rules/words.ts';
import { fontFor } from '#ui/font/faces.ts';
import './CardFace.css';
import './ItemCard.css';

/** Capitals, m and w take about half as much room again as other letters. */
const widthOf = (word: string): number =>
  word.length + (word.match(/[\p{Lu}mw]/gu)?.length ?? 0) / 2;

/** The letters that a line needs room for. Several words may take two lines, and so get smaller. */
function lettersOf(text: string): number {
  const words = text.split(' ').map((word) => Math.min(widthOf(word), 18));
  const letters = Math.max(text.length * 0.6, ...words, words.length > 1 ? 8 : 0);
  // Chinese and Japanese characters are square.
  return /\p{Lo}/u.test(text) ? 1.7 * letters : letters;
}

/** An item on a round card of its own, with both its faces, and its note under it. */
export function ItemCard(props: { id: string; deck: DeckRecipe; faces: Faces }): JSX.Element {
  const note = (): string => noteOf(props.deck, props.id);
  return (
    <figure class="item-card" translate="no">
      <div class="card">
        <For each={itemOf(props.deck, props.id)}>
          {(face, side) => (
            <Show
              when={isText(face) && !isEmoji(face) && face}
              fallback={
                <span role="img" aria-label={props.faces.nameOf({ id: props.id, face: side() })}>
                  <svg class="drawing" viewBox="-50 -50 100 100">
                    <props.faces.Face shown={{ id: props.id, face: side() }} />
                  </svg>
                </span>
              }
            >
              {(text) => (
                <bdi classList={fontFor(text())} style={{ '--letters': lettersOf(text()) }}>
                  {text()}
                </bdi>
              )}
            </Show>
          )}
        </For>
      </div>
      <Show when={note()}>
        <figcaption classList={fontFor(note())} data-note dir="auto">
          {note()}
        </figcaption>
      </Show>
    </figure>
  );
}
