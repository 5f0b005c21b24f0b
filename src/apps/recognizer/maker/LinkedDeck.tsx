import { createMemo, createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { useSaved } from '#ui/store.ts';
import { useDrawings } from '#art/sprite.ts';
import { readFragment, type Linked } from '#decks/link.ts';
import { keptDecks } from '#decks/store.ts';
import { titleOf } from '#decks/any-deck.tsx';
import { sizeOf } from '#decks/rules/recipe.ts';
import { DeckStanding } from '../practice/DeckStanding.tsx';
import { deckLike } from './arrivals.ts';
import './LinkedDeck.css';
import { contentOf, isAmong } from './kept.ts';
import { ChangingNotice } from '#ui/Notice.tsx';
import { SamplePair } from './SamplePair.tsx';
import { TwoCopies } from './TwoCopies.tsx';
import { DeckActions, type DeckUse } from './DeckActions.tsx';
import { KeepDeck } from './KeepDeck.tsx';

function Offer(props: Linked & { uses: DeckUse[] }): JSX.Element {
  const kept = useSaved(keptDecks);
  const content = createMemo(() => contentOf(props.deck));
  const isKept = createMemo(() => isAmong(kept().decks, props.deck));
  /** The same deck, as it was kept before. */
  const earlier = createMemo(() => !isKept() && deckLike(kept().decks, content(), props.id));

  return (
    <>
      <Show when={earlier()} keyed>
        {(mine) => (
          <TwoCopies mine={mine} theirs={{ ...content(), id: mine.id, changedAt: 0 }} isLinked />
        )}
      </Show>
      <div class="panel linked-deck">
        <div class="centred">
          <h2 translate="no">
            <bdi>{titleOf(props.deck)}</bdi>
          </h2>
          <p class="muted">
            {plural(t.decks.size, props.deck.items.length, { size: sizeOf(props.deck) })}
          </p>
        </div>
        <SamplePair deck={props.deck} />
        <DeckStanding deck={props.deck} />
        <p class="centred">{t.maker.guest.pitch}</p>
        <DeckActions deck={props.deck} uses={props.uses} />
        <Show when={!earlier()}>
          <KeepDeck deck={props.deck} />
        </Show>
      </div>
    </>
  );
}

/** The deck that a link carries. Nothing is stored until the player keeps it. */
export function LinkedDeck(props: { uses: DeckUse[] }): JSX.Element {
  useDrawings();
  const [linked, setLinked] = createSignal<Linked | 'damaged' | 'newer'>();
  function read(): void {
    const found = readFragment(location.hash);
    setLinked(found === 'missing' ? 'damaged' : found);
  }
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
            <ChangingNotice text={t.decks.refused[deck]} />
          ) : (
            <Offer {...deck} uses={props.uses} />
          )}
        </>
      )}
    </Show>
  );
}
