import type { JSX } from 'solid-js';
import { practiseHref } from '#decks/address.ts';
import { useSaved } from '#ui/store.ts';
import { practiceChoices, USUAL_DECK } from './store.ts';

/** Starts a small child's practice at one press: pictures alone, as many a card as last time. */
export function PicturesLink(props: { children: JSX.Element }): JSX.Element {
  const last = useSaved(practiceChoices);
  const address = ({ deck } = last()): string =>
    practiseHref(deck.kind === 'built-in' ? deck : USUAL_DECK);
  return (
    <a class="button pictures" href={address()}>
      {props.children}
    </a>
  );
}
