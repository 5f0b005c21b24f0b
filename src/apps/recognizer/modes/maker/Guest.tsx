import { createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import { fill } from '../../../../i18n/text.ts';
import { useSaved } from '../../../../ui/store.ts';
import { deckHref } from '../../decks/address.ts';
import { useDrawings } from '../../decks/drawings.ts';
import { deckInFragment, type LinkRefusal } from '../../decks/own/link.ts';
import { keptDecks } from '../../decks/own/store.ts';
import { titleOf } from '../../decks/title.ts';
import { sizeOf, type OwnDeck } from '../../rules/own/recipe.ts';
import './Guest.css';
import { addDeck, contentOf, isAmong, type Unkept } from './kept.ts';
import { Remark } from './Remark.tsx';
import { SamplePair } from './SamplePair.tsx';
import type { MakerTexts } from './texts.ts';
import { UseLinks } from './UseLinks.tsx';

function Offer(props: { t: MakerTexts; deck: OwnDeck }): JSX.Element {
  const kept = useSaved(keptDecks);
  const [unkept, setUnkept] = createSignal<Unkept>();

  async function keep(): Promise<void> {
    const outcome = await addDeck(contentOf(props.deck));
    setUnkept(typeof outcome === 'string' ? outcome : undefined);
  }

  return (
    <div class="panel deck-guest">
      <div class="centred">
        <h2 translate="no">
          <bdi>{titleOf(props.t.decks, props.deck)}</bdi>
        </h2>
        <p class="muted">
          {fill(props.t.decks.size, { count: props.deck.items.length, size: sizeOf(props.deck) })}
        </p>
      </div>
      <SamplePair t={props.t} deck={props.deck} />
      <p class="centred">{props.t.guest.pitch}</p>
      <div class="row">
        <a class="button primary" href={deckHref(props.t.locale, 'practice/', props.deck)}>
          {props.t.practise}
        </a>
        <Show
          when={isAmong(kept().decks, props.deck)}
          fallback={
            <button class="button" type="button" data-once onClick={() => void keep()}>
              {props.t.guest.keep}
            </button>
          }
        >
          <a class="button resume" href={href(props.t.locale, 'decks/')}>
            {props.t.guest.kept}
          </a>
        </Show>
      </div>
      <Show when={unkept()}>{(cause) => <Remark text={props.t.unkept[cause()]} />}</Show>
      <UseLinks t={props.t} deck={props.deck} />
    </div>
  );
}

/** The deck that a link carries. Nothing is stored until the player keeps it. */
export function Guest(props: { t: MakerTexts }): JSX.Element {
  useDrawings();
  const [linked, setLinked] = createSignal<OwnDeck | LinkRefusal>();
  const read = (): void => void setLinked(deckInFragment(location.hash) ?? 'damaged');
  onMount(() => {
    read();
    // A second link, opened in the same tab, loads no new page.
    addEventListener('hashchange', read);
    onCleanup(() => removeEventListener('hashchange', read));
  });
  return (
    <Show when={linked()} keyed>
      {(deck) => (
        <>
          {typeof deck === 'string' ? (
            <Remark text={props.t.decks.refused[deck]} />
          ) : (
            <Offer t={props.t} deck={deck} />
          )}
        </>
      )}
    </Show>
  );
}
