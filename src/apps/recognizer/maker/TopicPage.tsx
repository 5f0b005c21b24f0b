import { createSignal, Show, type JSX } from 'solid-js';
import { useChosenDeck } from '#decks/address.ts';
import { titleOf } from '#decks/any-deck.tsx';
import { builtIn, sizeOf, type OwnDeck } from '#decks/rules/recipe.ts';
import { TopicOptions } from '#decks/TopicOptions.tsx';
import { useDrawings } from '#art/sprite.ts';
import { plural } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { ChangingNotice } from '#ui/Notice.tsx';
import { DeckActions, type DeckUse } from './DeckActions.tsx';
import { addDeck, contentOf } from './kept.ts';
import { SamplePair } from './SamplePair.tsx';
import './TopicPage.css';

/** The topic in the address: what its cards are to show, and what can be done with it. */
export function TopicPage(props: { uses: DeckUse[] }): JSX.Element {
  useDrawings();
  const chosen = useChosenDeck(builtIn(4));
  const [failure, setFailure] = createSignal<string>();
  const topicDeck = (): OwnDeck | undefined =>
    [chosen.deck()].find((deck): deck is OwnDeck => deck.kind === 'own' && !!deck.topic);

  function copy(deck: OwnDeck): void {
    const made = addDeck(contentOf(deck));
    if (typeof made === 'string') setFailure(t.maker.unkept[made]);
    else location.assign(href('decks/edit/', { deck: made.id }));
  }

  return (
    <>
      <ChangingNotice
        text={failure() ?? (chosen.isKnown() && !topicDeck() && t.decks.refused.noTopic)}
      />
      <Show when={topicDeck()}>
        {(deck) => (
          <div class="panel topic-page">
            <div class="centred">
              <h2>
                <Changing text={titleOf(deck())} />
              </h2>
              <p class="muted">
                <Changing
                  text={plural(t.decks.size, deck().items.length, { size: sizeOf(deck()) })}
                />
              </p>
            </div>
            <SamplePair deck={deck()} />
            <div class="stack">
              <DeckActions deck={chosen.isLoading() ? undefined : deck()} uses={props.uses}>
                <button
                  class="button"
                  type="button"
                  disabled={chosen.isLoading()}
                  onClick={() => copy(deck())}
                >
                  {t.maker.topics.copy}
                </button>
              </DeckActions>
            </div>
            <Show when={deck().topic}>
              {(topic) => <TopicOptions asButtons topic={topic()} onChoose={chosen.choose} />}
            </Show>
          </div>
        )}
      </Show>
    </>
  );
}
