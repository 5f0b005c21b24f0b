import { For, type JSX } from 'solid-js';
import { deckHref } from '../../decks/address.ts';
import { canBeSent, type OwnDeck } from '../../rules/own/recipe.ts';
import type { MakerTexts } from './texts.ts';

/** The ways to play or print a deck, beside practice. */
export function UseLinks(props: { t: MakerTexts; deck: OwnDeck }): JSX.Element {
  return (
    <div class="row">
      <For each={props.t.uses.filter((use) => use.takesPhotos || canBeSent(props.deck))}>
        {(use) => (
          <a class="button" href={deckHref(props.t.locale, use.route, props.deck)}>
            {use.label}
          </a>
        )}
      </For>
    </div>
  );
}
