import { createEffect, createMemo, createSignal, on, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { fontFor } from '#ui/font/faces.ts';
import { OwnFace } from '#decks/any-deck.tsx';
import { tidyText } from '#decks/rules/list/reading.ts';
import { isText, isTooLong, photoIn, symbolIn, type Item } from '#decks/rules/item.ts';
import { ChangingNotice } from '#ui/Notice.tsx';
import { faceLabel, naming } from '../wording.ts';
import { CutDialog } from './CutDialog.tsx';
import { SwapDrawingDialog } from './DrawingDialogs.tsx';
import type { PhotoImport } from './photo-import.ts';
import type { EditorProps } from './store.ts';
import { showTidy } from './ListFields.tsx';

/** A photo or a built-in symbol in the list of items, with the field for its second face. */
export function Picture(
  props: EditorProps & { photoImport: PhotoImport; item: Item; place: number },
): JSX.Element {
  const face = createMemo(() => itemAt(props.item, 0));
  const label = (): { item: string } => ({
    item: faceLabel(face(), props.state.deck.pictures),
  });
  const [isOpen, setOpen] = createSignal(false);
  const [refused, setRefused] = createSignal<string>();
  createEffect(on(face, () => setRefused(undefined)));
  const typedName = (): string => props.state.deck.pictures[props.place]?.find(isText) ?? '';

  /** What a refused name falls back to, rather than to its own first 30 characters. */
  let nameAtFocus: string | undefined;

  function rename(typed: string): void {
    const text = tidyText(typed);
    setRefused(isTooLong(text) ? text : undefined);
    const name = refused() ? (nameAtFocus ?? typedName()) : text;
    const item = name ? [face(), name] : [face()];
    void props.editor.change({ pictures: props.state.deck.pictures.with(props.place, item) });
  }

  const Drawn = (): JSX.Element => (
    <svg class="drawing" viewBox="-50 -50 100 100" aria-hidden="true">
      <OwnFace face={face()} />
    </svg>
  );

  return (
    <>
      <Show
        when={photoIn(face())}
        fallback={
          <>
            <button
              class="item-picture on-discs"
              type="button"
              data-face
              data-drawing={symbolIn(face())}
              aria-label={fill(t.maker.pictures.choose, label())}
              onClick={() => setOpen(true)}
            >
              <Drawn />
            </button>
            <Show when={isOpen()}>
              <SwapDrawingDialog {...props} label={label().item} onClose={() => setOpen(false)} />
            </Show>
          </>
        }
      >
        {(photo) => (
          <>
            <button
              class="item-picture"
              type="button"
              data-face
              aria-label={fill(t.maker.pictures.cut, label())}
              title={fill(t.maker.pictures.cut, label())}
              onClick={() => setOpen(true)}
            >
              <Drawn />
            </button>
            <Show when={isOpen()}>
              <CutDialog
                title={fill(t.maker.pictures.cut, label())}
                photo={photo()}
                photoImport={props.photoImport}
                onClose={() => setOpen(false)}
              />
            </Show>
          </>
        )}
      </Show>
      <Show when={props.item.find(isText)}>
        {(name) => (
          <span data-face hidden>
            {name()}
          </span>
        )}
      </Show>
      <input
        ref={(field) => showTidy(field, () => refused() ?? typedName())}
        class="field"
        classList={fontFor(typedName())}
        dir="auto"
        autocomplete="off"
        aria-label={fill(t.maker.pictures.nameOf, label())}
        placeholder={props.item.find(isText) ?? t.maker.pictures.name}
        onFocus={() => (nameAtFocus = typedName())}
        onInput={(event) => rename(event.currentTarget.value)}
      />
      <Show when={refused()}>
        {(name) => <ChangingNotice text={naming(t.maker.pictures.longName, [name()])} />}
      </Show>
    </>
  );
}
