import { createMemo, createSignal, onMount, Show, untrack, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { readHistoryState, replaceHistory, urlParams } from '#platform/page/address.ts';
import { useStore } from '#ui/store.ts';
import { useDrawings } from '#art/sprite.ts';
import { playable } from '#decks/store.ts';
import { fontFor } from '#ui/font/faces.ts';
import { titleOf } from '#decks/any-deck.tsx';
import { deckId, photosOf } from '#decks/rules/recipe.ts';
import { freshDeckId } from '../kept.ts';
import type { DeckUse } from '../DeckActions.tsx';
import { AddPictures } from './AddPictures.tsx';
import { AskBeforeLeaving } from './AskBeforeLeaving.tsx';
import './DeckEditor.css';
import { createPhotoImport, isRunning } from './photo-import.ts';
import { Items } from './Items.tsx';
import { ListTable } from './list/ListTable.tsx';
import { ListFields } from './ListFields.tsx';
import { Options } from './Options.tsx';
import { Preview } from './Preview.tsx';
import { createEditor, isAtRisk, type Editor } from './store.ts';
import { Problems } from './Problems.tsx';

function EditorPanels(props: { editor: Editor; uses: DeckUse[] }): JSX.Element {
  const editor = untrack(() => props.editor);
  const state = useStore(editor.$state, editor.$state.get());
  const photoImport = createPhotoImport(editor);
  const batch = useStore(photoImport.$batch, photoImport.$batch.get());
  /** The deck as another page can find it: in storage, or else in that page's address. */
  const ready = createMemo(() => {
    if (isRunning(batch())) return undefined;
    const deck = playable(state().deck);
    if (!deck || !state().unkept) return deck;
    return photosOf(deck).length === 0 ? { ...deck, id: undefined } : undefined;
  });

  return (
    <div class="editor">
      <div class="stack">
        <section
          class="panel editor-input"
          classList={fontFor(state().deck.name + state().deck.words)}
        >
          <ListFields editor={editor} state={state()} />
          <AddPictures editor={editor} state={state()} photoImport={photoImport} />
          <Problems editor={editor} state={state()} />
        </section>
        <ListTable list={state().deck} onChange={(list) => void editor.change(list)} />
        <Show
          when={
            state().outcome.items.length > 0 || state().removals.some(({ typedOver }) => !typedOver)
          }
        >
          <Items editor={editor} state={state()} photoImport={photoImport} />
        </Show>
      </div>
      <div class="stack">
        <Preview editor={editor} state={state()} ready={ready()} uses={props.uses} />
        <Show when={state().outcome.items.length > 0}>
          <Options editor={editor} state={state()} />
        </Show>
      </div>
      <AskBeforeLeaving
        when={isRunning(batch()) || isAtRisk(state())}
        question={{
          ...t.maker.editor.leave,
          body: fill(t.maker.editor.leave.body, { name: titleOf(state().deck) }),
        }}
      />
    </div>
  );
}

/** The deck in the address. A new one gets its id there at once, so that a reload finds it. */
function deckIdInAddress(): string {
  const named = deckId.safeParse(urlParams().get('deck')).data;
  if (named) return named;
  const id = freshDeckId();
  replaceHistory(readHistoryState(), `?deck=${id}`);
  return id;
}

export function DeckEditor(props: { uses: DeckUse[] }): JSX.Element {
  useDrawings();
  const [editor, setEditor] = createSignal<Editor>();
  onMount(() => setEditor(createEditor(deckIdInAddress())));
  return (
    <Show when={editor()} keyed>
      {(editor) => <EditorPanels editor={editor} uses={props.uses} />}
    </Show>
  );
}
