import { createEffect, createMemo, createSignal, onCleanup, onMount, type JSX } from 'solid-js';
import { MOST_ITEMS, MOST_LIST_CHARACTERS } from '#decks/rules/item.ts';
import { readList } from '#decks/rules/list/read.ts';
import type { List } from '#decks/rules/list/reading.ts';
import { withWords } from '#decks/rules/list/write.ts';
import { fill, isolated } from '#i18n/format.ts';
import { numberLocale, t } from '#i18n/texts.ts';
import { ChangingNotice } from '#ui/Notice.tsx';
import './list.css';
import { OpenList } from './OpenList.tsx';

export interface ListProps {
  list: List;
  onChange: (list: List) => void;
}

/** A list of more characters is read in a pause, so that no key waits for the one before it. */
const LONG_LIST = 3000;
/** Longer for a longer list, which takes longer to read. */
const pauseFor = ({ length }: string): number => Math.min(700, length / 25);

const tooMany = (what: 'items' | 'characters', n: number, most: number): string =>
  fill(t.list.refused[what], {
    n: n.toLocaleString(numberLocale()),
    most: most.toLocaleString(numberLocale()),
  });

/** The list as it is typed, pasted or opened. */
export function ListField(props: ListProps): JSX.Element {
  let field: HTMLTextAreaElement | undefined;
  let timer: number | undefined;
  const stored = createMemo(() => props.list.words);
  /** Differs from what is stored while the list has too many items, for the maker to shorten. */
  const [shown, setShown] = createSignal('');
  const [refusal, setRefusal] = createSignal<string>();

  function show(words: string): void {
    if (field && field.value !== words) field.value = words;
    setShown(words);
  }

  function isTooLong({ length }: string): boolean {
    const isOver = length > MOST_LIST_CHARACTERS;
    setRefusal(isOver ? tooMany('characters', length, MOST_LIST_CHARACTERS) : undefined);
    return isOver;
  }

  function take(list: List): void {
    clearTimeout(timer);
    timer = undefined;
    if (isTooLong(list.words)) return show(shown());
    show(list.words);
    const { size } = new Set(readList(list).entries.map(({ faces }) => faces.join('\n')));
    if (size > MOST_ITEMS) setRefusal(tooMany('items', size, MOST_ITEMS));
    else props.onChange(list);
  }

  function takeTyped(): void {
    if (field && timer !== undefined) take(withWords(props.list, field.value));
  }

  function onInput({ inputType }: InputEvent): void {
    const isLong = stored().length > LONG_LIST;
    clearTimeout(timer);
    timer = window.setTimeout(takeTyped, isLong ? pauseFor(stored()) : 0);
    // Inserted text can come as an event a line. Those are read once, after the last.
    if (!isLong && !/^insert(?:Text|LineBreak|Paragraph)/.test(inputType)) takeTyped();
  }

  function onBeforeInput(event: InputEvent): void {
    const text = event.data ?? '';
    // Before the browser lays it out, which for a whole dictionary takes seconds.
    if (text.length > MOST_LIST_CHARACTERS && isTooLong(text)) return event.preventDefault();
    // A keyboard's text is put in a line at a time, and the whole field is laid out after each.
    if (!field || event.inputType !== 'insertText' || !/\n./.test(text) || !event.cancelable)
      return;
    event.preventDefault();
    field.setRangeText(text, field.selectionStart, field.selectionEnd, 'end');
    take(withWords(props.list, field.value));
  }

  createEffect(() => {
    show(stored());
    setRefusal();
  });

  onMount(() => {
    for (const type of ['beforeunload', 'pagehide', 'visibilitychange']) {
      // Captured, so that it comes before storage writes what it holds.
      addEventListener(type, takeTyped, true);
      onCleanup(() => removeEventListener(type, takeTyped, true));
    }
  });

  return (
    <>
      <div class="list-label">
        <label for="deck-list">{t.list.words}</label>
        <textarea
          ref={(element) => (field = element)}
          id="deck-list"
          class="field list-field"
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          aria-describedby="deck-list-hint"
          placeholder={t.maker.example.split('\n').map(isolated).join('\n')}
          onBeforeInput={onBeforeInput}
          onInput={onInput}
          onBlur={takeTyped}
        />
        <p id="deck-list-hint" class="muted">
          {t.list.hint}
        </p>
      </div>
      <ChangingNotice text={refusal()} />
      <OpenList words={shown()} onOpen={(words) => take({ words, reading: undefined })} />
    </>
  );
}
