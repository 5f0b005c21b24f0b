import { createSignal, For, onMount, Show, type JSX } from 'solid-js';
import { href } from '../../../../i18n/links.ts';
import { fill } from '../../../../i18n/text.ts';
import { dropUnusedPhotos } from '../../../../platform/photos/store.ts';
import { Confirm } from '../../../../ui/Confirm.tsx';
import { useMounted, useSaved } from '../../../../ui/store.ts';
import { useDrawings } from '../../decks/drawings.ts';
import { keptDecks, MOST_DECKS, type KeptDeck } from '../../decks/own/store.ts';
import { titleOf } from '../../decks/title.ts';
import { MOST_NAME_LENGTH, type OwnDeck } from '../../rules/own/recipe.ts';
import { deckInFile, type DeckFile } from './file.ts';
import { addDeck, deleteDeck, keptTwinOf } from './kept.ts';
import { Remark } from './Remark.tsx';
import './Shelf.css';
import { ShelvedDeck } from './ShelvedDeck.tsx';
import type { MakerTexts } from './texts.ts';

/** The decks kept on this device. `children` is the picture shown while there are none. */
export function Shelf(props: { t: MakerTexts; children: JSX.Element }): JSX.Element {
  useDrawings();
  const mounted = useMounted();
  const kept = useSaved(keptDecks);
  const [news, setNews] = createSignal<string>();
  const [doomed, setDoomed] = createSignal<KeptDeck>();
  const isFull = (): boolean => kept().decks.length >= MOST_DECKS;
  const about = (message: string, deck: OwnDeck): string =>
    fill(message, { name: titleOf(props.t.decks, deck) });
  onMount(() => void dropUnusedPhotos());

  async function add({ content, photos }: DeckFile): Promise<void> {
    const deck = await addDeck(content, photos);
    setNews(typeof deck === 'string' ? props.t.unkept[deck] : about(props.t.shelf.added, deck));
  }

  function copy(deck: KeptDeck): void {
    const room = MOST_NAME_LENGTH - fill(props.t.shelf.copyName, { name: '' }).length;
    const start = titleOf(props.t.decks, deck)
      .slice(0, room)
      .replace(/\p{Cs}$/u, '');
    const name = fill(props.t.shelf.copyName, { name: start });
    void add({ content: { ...deck, name }, photos: {} });
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setNews(undefined);
    const read = await deckInFile(file);
    // Emptied, so that choosing the same file again is a change.
    input.value = '';
    const { refused, unchanged, known } = props.t.shelf;
    if (typeof read === 'string') setNews(`${refused[read]} ${unchanged}`);
    else if (keptTwinOf(read.content)) setNews(about(known, read.content));
    else await add(read);
  }

  return (
    <>
      <div class="panel shelf-start" classList={{ 'is-empty': kept().decks.length === 0 }}>
        <div class="shelf-example">{props.children}</div>
        <p class="centred">{props.t.shelf.pitch}</p>
        <form class="row" action={href(props.t.locale, 'decks/edit/')}>
          <button class="button primary" disabled={isFull()}>
            {props.t.shelf.create}
          </button>
          <label class="button file-button">
            {props.t.shelf.open}
            <input
              type="file"
              disabled={!mounted()}
              onChange={(event) => void open(event.currentTarget)}
            />
          </label>
        </form>
      </div>
      <Remark text={news() ?? (isFull() && props.t.unkept.manyDecks)} />
      <ul class="shelf">
        <For each={kept().decks.toReversed()}>
          {(deck) => (
            <ShelvedDeck
              t={props.t}
              deck={deck}
              onCopy={() => copy(deck)}
              onDelete={() => setDoomed(deck)}
            />
          )}
        </For>
      </ul>
      <Show when={doomed()} keyed>
        {(deck) => (
          <Confirm
            question={{ ...props.t.shelf.question, body: about(props.t.shelf.question.body, deck) }}
            onYes={() => {
              setNews(undefined);
              void deleteDeck(deck.id);
            }}
            onClose={() => setDoomed(undefined)}
          />
        )}
      </Show>
    </>
  );
}
