import {
  createEffect,
  createMemo,
  createSignal,
  For,
  Show,
  type Component,
  type JSX,
} from 'solid-js';
import { TOPIC_IDS, type TopicId } from '#art/dictionary/index.ts';
import { fill, plural, withCommas } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { Choice } from '#ui/Choice.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { Icon } from '#ui/Icon.tsx';
import { ChangingNotice } from '#ui/Notice.tsx';
import { useMounted, useSaved } from '#ui/store.ts';
import { photosIn } from './rules/item.ts';
import {
  builtIn,
  canBeSent,
  isSameRecipe,
  ownItems,
  photosOf,
  sizeOf,
  SYMBOLS_A_CARD,
  type DeckRecipe,
  type OwnDeck,
  type SymbolsACard,
} from './rules/recipe.ts';
import { chooseTopic, type DeckRefusal } from './address.ts';
import { nameOfFace, titleOf } from './any-deck.tsx';
import './DeckChoice.css';
import { loadPhotos } from './photos.ts';
import { keptDecks, playable } from './store.ts';
import { TopicOptions } from './TopicOptions.tsx';
import { TopicTile } from './TopicTile.tsx';

interface Props {
  value: DeckRecipe;
  onChoose: (deck: DeckRecipe) => void;
  /** A picture of a deck: one of its cards, in the app's own style. */
  Sample: Component<{ deck: DeckRecipe; index?: number }>;
  /** Stands under each size of the built-in deck. */
  SizeNote?: Component<{ symbols: SymbolsACard }>;
  refusal?: DeckRefusal;
  /** Offers only the decks that can go to a live room. */
  forRoom?: boolean;
  /** For a game that shows one symbol a card, where a deck has no size. */
  hideSize?: boolean;
}

/** Any deck: the built-in ones by their size, the player's own, and the dictionary's topics. The page needs the drawings. */
export function DeckChoice(props: Props): JSX.Element {
  const kept = useSaved(keptDecks);
  const own = (): OwnDeck | undefined => (props.value.kind === 'own' ? props.value : undefined);
  const stored = createMemo(() => kept().decks.flatMap((deck) => playable(deck) ?? []));
  /** A deck from a link, or one deleted meanwhile, stays on offer while this page is open. */
  const unlisted = createMemo((before?: OwnDeck) =>
    own()?.topic || stored().some(({ id }) => id === own()?.id) ? before : (own() ?? before),
  );
  const offered = createMemo(() => {
    const extra = unlisted();
    const isApart = extra && !stored().some(({ id }) => id === extra.id);
    return isApart ? [extra, ...stored()] : stored();
  });
  const isChosen = ({ id }: OwnDeck): boolean => !!own() && !own()?.topic && own()?.id === id;
  const isUnavailable = (deck: OwnDeck): boolean => !!props.forRoom && !canBeSent(deck);

  const [lost, setLost] = createSignal('');
  async function load(deck: DeckRecipe): Promise<void> {
    const found = await loadPhotos(photosOf(deck));
    const names = ownItems(deck).flatMap((item, place) =>
      photosIn([item]).flatMap((photo) => (found[photo] ? [] : nameOfFace({ photo }, item, place))),
    );
    if (isSameRecipe(deck, props.value)) setLost(withCommas(names));
  }
  // Photos load as soon as the deck is chosen, so that Start does not wait for them.
  createEffect(() => void load(props.value));

  const mounted = useMounted();
  const [isOpen, setOpen] = createSignal(false);
  function choose(deck: DeckRecipe): void {
    setOpen(false);
    props.onChoose(deck);
  }
  /** Another topic keeps the languages of the one before. */
  const pickTopic = (id: TopicId): void =>
    void chooseTopic({ words: [], hasArticles: true, ...own()?.topic, topics: [id] }, choose);

  const DeckTile = (tile: {
    deck: DeckRecipe;
    title: string;
    isChosen: boolean;
    isOff?: boolean;
  }): JSX.Element => (
    <button
      class="button deck-tile"
      type="button"
      aria-current={tile.isChosen}
      disabled={tile.isOff}
      onClick={() => choose(tile.deck)}
    >
      <span class="deck-tile-card" aria-hidden="true">
        <props.Sample deck={tile.deck} />
        <props.Sample deck={tile.deck} index={1} />
      </span>
      <bdi translate="no">{tile.title}</bdi>
    </button>
  );

  return (
    <div class="deck-choice">
      <ChangingNotice text={props.refusal && t.decks.refused[props.refusal]} />
      <ChangingNotice text={lost() && fill(t.decks.lost, { list: lost() })} />
      <button
        class="button deck-choice-open"
        type="button"
        disabled={!mounted()}
        onClick={() => setOpen(true)}
      >
        <span class="muted">{t.decks.deck}</span>{' '}
        <bdi translate="no">
          {props.value.kind === 'own' ? titleOf(props.value) : t.decks.builtIn}
        </bdi>
        <Icon name="down" />
      </button>
      <Show when={isOpen()}>
        <Dialog isWide title={t.decks.choose} onDismiss={() => setOpen(false)}>
          <div class="deck-tiles deck-choice-tiles">
            <For each={offered()}>
              {(deck) => (
                <DeckTile
                  deck={deck}
                  title={titleOf(deck)}
                  isChosen={isChosen(deck)}
                  isOff={isUnavailable(deck)}
                />
              )}
            </For>
            <DeckTile
              deck={builtIn(sizeOf(props.value))}
              title={t.decks.builtIn}
              isChosen={!own()}
            />
            <For each={TOPIC_IDS}>
              {(id) => (
                <button
                  class="button deck-tile"
                  type="button"
                  data-topic={id}
                  aria-current={own()?.topic?.topics.includes(id)}
                  onClick={() => pickTopic(id)}
                >
                  <TopicTile id={id} />
                </button>
              )}
            </For>
          </div>
          <Show when={offered().some(isUnavailable)}>
            <p class="muted">{t.decks.cannotBeSent}</p>
          </Show>
          <button class="button" type="button" onClick={() => setOpen(false)}>
            {t.share.close}
          </button>
        </Dialog>
      </Show>
      <Show when={!props.hideSize}>
        <Show
          when={own()}
          keyed
          fallback={
            <Choice
              name="symbols"
              legend={t.decks.symbols}
              options={SYMBOLS_A_CARD}
              value={sizeOf(props.value)}
              onChoose={(size) => props.onChoose(builtIn(size))}
            >
              {(size) => (
                <>
                  <props.Sample deck={builtIn(size)} />
                  <b>{size}</b>
                  {props.SizeNote && <props.SizeNote symbols={size} />}
                </>
              )}
            </Choice>
          }
        >
          {(deck) => (
            <div class="deck-choice-sample">
              <props.Sample deck={deck} />
              <props.Sample deck={deck} index={1} />
              <p class="muted">{plural(t.decks.size, deck.items.length, { size: sizeOf(deck) })}</p>
            </div>
          )}
        </Show>
      </Show>{' '}
      <Show when={own()?.topic}>
        {(topic) => <TopicOptions topic={topic()} onChoose={props.onChoose} />}
      </Show>
    </div>
  );
}

export function MakerLink(): JSX.Element {
  return (
    <a class="quiet-link centred" href={href('decks/')}>
      {t.decks.make}
    </a>
  );
}
