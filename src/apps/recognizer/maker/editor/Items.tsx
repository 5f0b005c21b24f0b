import {
  createEffect,
  createMemo,
  createSignal,
  For,
  Index,
  Show,
  untrack,
  type JSX,
} from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { Icon } from '#ui/Icon.tsx';
import { loadPhotos } from '#decks/photos.ts';
import { fontFor } from '#ui/font/faces.ts';
import { OwnFace } from '#decks/any-deck.tsx';
import { pictureOf } from '#decks/rules/draft.ts';
import { isText, photosIn, symbolIn, type Item } from '#decks/rules/item.ts';
import type { Entry } from '#decks/rules/list/reading.ts';
import { ChangingNotice } from '#ui/Notice.tsx';
import { itemLabel, namingPhotos } from '../wording.ts';
import type { PhotoImport } from './photo-import.ts';
import { WordPictureDialog } from './DrawingDialogs.tsx';
import './Items.css';
import { Picture } from './Picture.tsx';
import type { EditorProps } from './store.ts';
import { Undo } from './Undo.tsx';

/** How the list was read: every item, each of which goes with one press. */
export function Items(props: EditorProps & { photoImport: PhotoImport }): JSX.Element {
  const items = createMemo(() => props.state.outcome.items);
  const notes = createMemo(() => props.state.outcome.notes);
  const pictures = createMemo(() => props.state.deck.pictures);
  const labelOf = (item: Item): string => itemLabel(item, pictures());

  const sources = createMemo(() => props.state.outcome.sources);
  const [opened, setOpened] = createSignal<Entry>();

  /** Keyed by what they show, so that an edit redraws only the items that it changes. */
  const worded = createMemo(() => {
    const typed = items().flatMap((item, place) => {
      const entry = sources()[place];
      return entry ? { item, entry, note: notes()?.[place] } : [];
    });
    return new Map(typed.map((each) => [JSON.stringify([each.item, each.note]), each]));
  });

  createEffect(() => void loadPhotos(photosIn(items())));

  const Remove = (button: { item: Item; label: string }): JSX.Element => (
    <button
      class="item-remove"
      type="button"
      aria-label={fill(t.maker.editor.remove, { item: button.label })}
      onClick={() => props.editor.remove([button.item])}
    >
      <Icon name="close" />
    </button>
  );

  return (
    <section class="panel editor-items">
      <h2>
        <Changing text={plural(t.maker.editor.items, items().length)} />
      </h2>
      <ChangingNotice
        text={namingPhotos(t.maker.pictures.lost, items(), props.state.lostPhotos ?? [])}
      />
      <ul class="item-pictures">
        <Index each={items().filter((_, place) => !sources()[place])}>
          {(item, place) => (
            <li data-item={labelOf(item())}>
              <Picture {...props} item={item()} place={place} />
              <Remove item={item()} label={labelOf(item())} />
            </li>
          )}
        </Index>
      </ul>
      <ul class="item-words" translate="no">
        <For each={[...worded().keys()]}>
          {(key) => (
            <Show when={untrack(worded).get(key)} keyed>
              {({ item, entry, note }) => (
                <li data-item={entry.faces.join(' = ')}>
                  <button
                    class="item-open"
                    type="button"
                    title={fill(t.maker.pictures.choose, { item: entry.faces.join(' = ') })}
                    onClick={() => setOpened(entry)}
                  >
                    {item[0] && !isText(item[0]) && (
                      <span class="on-discs" data-face data-drawing={symbolIn(item[0])}>
                        <svg class="drawing" viewBox="-50 -50 100 100" aria-hidden="true">
                          <OwnFace face={item[0]} />
                        </svg>
                      </span>
                    )}
                    <span>
                      <For each={item.filter(isText)}>
                        {(face, side) => (
                          <>
                            {side() > 0 && <i> = </i>}
                            <bdi data-face classList={fontFor(face)}>
                              {face}
                            </bdi>
                          </>
                        )}
                      </For>
                      {note && (
                        <small dir="auto" classList={fontFor(note)}>
                          {note}
                        </small>
                      )}
                    </span>
                  </button>
                  <Remove item={entry.faces} label={entry.faces.join(' = ')} />
                </li>
              )}
            </Show>
          )}
        </For>
      </ul>
      <Show when={opened()} keyed>
        {(entry) => (
          <WordPictureDialog
            {...props}
            entry={entry}
            picture={pictureOf(entry, props.state.deck.drawn ?? [])?.picture}
            onClose={() => setOpened()}
          />
        )}
      </Show>
      <Undo editor={props.editor} state={props.state} />
    </section>
  );
}
