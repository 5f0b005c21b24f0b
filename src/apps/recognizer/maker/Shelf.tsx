import {
  createMemo,
  createSignal,
  createUniqueId,
  For,
  onCleanup,
  onMount,
  Show,
  type JSX,
} from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { dropUnusedPhotos, unstoredPhotos } from '#platform/photos/store.ts';
import { Confirm, type Question } from '#ui/Confirm.tsx';
import { useMounted, useSaved } from '#ui/store.ts';
import { TOPIC_IDS } from '#art/dictionary/index.ts';
import { TopicTile } from '#decks/TopicTile.tsx';
import { useDrawings } from '#art/sprite.ts';
import { keptDecks, MOST_DECKS, photosOfKept, playable, type KeptDeck } from '#decks/store.ts';
import { titleOf } from '#decks/any-deck.tsx';
import { practiseHref } from '#decks/address.ts';
import { sizeOf } from '#decks/rules/recipe.ts';
import { receiveFile } from './arrivals.ts';
import { deckInFile } from './file.ts';
import { addDeck, deleteDeck } from './kept.ts';
import { ChangingNotice } from '#ui/Notice.tsx';
import './Shelf.css';
import { TwoCopies } from './TwoCopies.tsx';
import { copyName, namingPhotos } from './wording.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { SampleCard } from '../cards/SampleCard.tsx';
import { DeckStanding } from '../practice/DeckStanding.tsx';
import { followDecks } from '../practice/standing.ts';
import { SetHomework } from '../records/homework/SetHomework.tsx';
import { LostPhotos } from './LostPhotos.tsx';

interface Props {
  deck: KeptDeck;
  onCopy: () => void;
  onDelete: () => void;
}

function ShelvedDeck(props: Props): JSX.Element {
  const title = createUniqueId();
  const ready = createMemo(() => playable(props.deck));
  return (
    <li class="panel shelved">
      <Show when={ready()} fallback={<CardFace card={[]} />}>
        {(deck) => <SampleCard deck={deck()} />}
      </Show>
      <div class="shelved-about">
        <h2 id={title} translate="no">
          <bdi>{titleOf(props.deck)}</bdi>
        </h2>
        <Show when={ready()} keyed fallback={<p class="muted">{t.maker.shelf.unfinished}</p>}>
          {(deck) => (
            <>
              <p class="muted">{plural(t.decks.size, deck.items.length, { size: sizeOf(deck) })}</p>
              <a class="button resume" href={practiseHref(deck)} aria-describedby={title}>
                {t.maker.practise}
              </a>
            </>
          )}
        </Show>
      </div>
      <Show when={ready()}>{(deck) => <DeckStanding deck={deck()} />}</Show>
      <LostPhotos pictures={props.deck.pictures} among={props.deck.pictures} />
      <div class="row" role="group" aria-labelledby={title}>
        <Show when={ready()}>
          {(deck) => (
            <div class="stack shelved-homework">
              <SetHomework deck={deck()} />
            </div>
          )}
        </Show>
        <a class="button" href={href('decks/edit/', { deck: props.deck.id })}>
          {t.maker.shelf.edit}
        </a>
        <button class="button" type="button" onClick={() => props.onCopy()}>
          {t.maker.shelf.copy}
        </button>
        <button class="button danger" type="button" onClick={() => props.onDelete()}>
          {t.maker.shelf.remove}
        </button>
      </div>
    </li>
  );
}

/** The decks kept on this device, then the dictionary's topics. `children` is the picture shown while there are none. */
export function Shelf(props: { children: JSX.Element }): JSX.Element {
  useDrawings();
  const mounted = useMounted();
  const kept = useSaved(keptDecks);
  const [news, setNews] = createSignal<string>();
  const [toDelete, setToDelete] = createSignal<KeptDeck>();
  const isFull = (): boolean => kept().decks.length >= MOST_DECKS;
  const about = (message: string, deck: KeptDeck): string => fill(message, { name: titleOf(deck) });
  onMount(() => void dropUnusedPhotos());
  onMount(() => onCleanup(keptDecks.$value.subscribe(() => void followDecks())));

  function copy(deck: KeptDeck): void {
    const made = addDeck({ ...deck, name: copyName(deck) });
    setNews(typeof made === 'string' ? t.maker.unkept[made] : about(t.maker.shelf.added, made));
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setNews(undefined);
    const read = await deckInFile(file);
    // Emptied, so that choosing the same file again is a change.
    input.value = '';
    const { refused, unchanged } = t.maker.shelf;
    if (typeof read === 'string') return void setNews(`${refused[read]} ${unchanged}`);
    const received = await receiveFile(read);
    if (typeof received === 'string') return void setNews(t.maker.unkept[received]);
    const { content } = read;
    const lacking = await unstoredPhotos(photosOfKept(content));
    const lacks = namingPhotos(t.maker.pictures.notInFile, content.pictures, lacking);
    setNews(`${about(t.maker.shelf[received.news], received.deck)} ${lacks || ''}`.trim());
  }

  async function remove({ id }: KeptDeck): Promise<void> {
    setNews(undefined);
    if ((await deleteDeck(id)) !== 'saved') setNews(t.maker.shelf.unchanged);
  }

  function questionAbout(deck: KeptDeck): Question {
    const { question, withCopies } = t.maker.shelf;
    const body = about(question.body, deck);
    return { ...question, body: deck.copies?.length ? `${body} ${withCopies}` : body };
  }

  return (
    <>
      <div class="panel shelf-start" classList={{ 'is-empty': kept().decks.length === 0 }}>
        <div class="shelf-example">{props.children}</div>
        <div class="shelf-pitch centred">
          <h2>{t.maker.title}</h2>
          <p>{t.maker.shelf.pitch}</p>
        </div>
        <form class="row" action={href('decks/edit/')}>
          <button class="button primary" disabled={isFull()}>
            {t.maker.shelf.create}
          </button>
          <label class="button file-button">
            {t.maker.shelf.open}
            <input
              type="file"
              disabled={!mounted()}
              onChange={(event) => void open(event.currentTarget)}
            />
          </label>
        </form>
      </div>
      <ChangingNotice text={news() ?? (isFull() && t.maker.unkept.manyDecks)} />
      <For each={kept().decks}>
        {(deck) => (
          <Show when={deck.copies?.[0]} keyed>
            {(other) => <TwoCopies mine={deck} theirs={other} onSettled={() => setNews()} />}
          </Show>
        )}
      </For>
      <ul class="shelf">
        <For each={kept().decks.toReversed()}>
          {(deck) => (
            <ShelvedDeck deck={deck} onCopy={() => copy(deck)} onDelete={() => setToDelete(deck)} />
          )}
        </For>
      </ul>
      <section class="panel">
        <h2>{t.maker.topics.dictionary}</h2>
        <div class="deck-tiles">
          <For each={TOPIC_IDS}>
            {(id) => (
              <a
                class="button deck-tile"
                data-topic={id}
                href={href('decks/topic/', { topic: id })}
              >
                <TopicTile id={id} />
              </a>
            )}
          </For>
        </div>
      </section>
      <Show when={toDelete()} keyed>
        {(deck) => (
          <Confirm
            question={questionAbout(deck)}
            onYes={() => void remove(deck)}
            onClose={() => setToDelete(undefined)}
          />
        )}
      </Show>
    </>
  );
}
