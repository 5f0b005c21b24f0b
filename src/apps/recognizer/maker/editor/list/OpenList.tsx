import { createSignal, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { numberLocale, t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import { ChangingNotice, Notice } from '#ui/Notice.tsx';
import { Select } from '#ui/Select.tsx';
import {
  isGarbled,
  isListFile,
  LIST_FILE_ENDINGS,
  MB,
  MOST_FILE_MB,
  openListFile,
  type Sheet,
} from './file.ts';

interface Opened {
  file: File;
  sheets: Sheet[];
  sheet: number;
  /** Present if the file is not UTF-8. */
  codePage?: string;
}

interface Props {
  /** What the list's field holds. */
  words: string;
  onOpen: (words: string) => void;
}

const UNCHOSEN = 'utf-8';

/** Opens a list's file, picked or dropped, and asks what the file does not say. */
export function OpenList(props: Props): JSX.Element {
  const [opened, setOpened] = createSignal<Opened>();
  const [refusal, setRefusal] = createSignal<string>();
  const codePages = (): Record<string, string> => t.list.codePages;
  /** Reading the file again would undo an edit, so its choices go once the list is changed. */
  const unedited = (): Opened | undefined => {
    const last = opened();
    return last?.sheets[last.sheet]?.words === props.words ? last : undefined;
  };

  function show(next: Opened): void {
    setOpened(next);
    props.onOpen(next.sheets[next.sheet]?.words ?? '');
  }

  async function open(file: File, codePage?: string): Promise<void> {
    setRefusal();
    const sheets = await openListFile(file, codePage);
    if (typeof sheets === 'string') {
      const n = (Math.ceil((10 * file.size) / MB) / 10).toLocaleString(numberLocale());
      setRefusal(fill(t.list.refused[sheets], { name: file.name, n, most: MOST_FILE_MB }));
      return;
    }
    const needsCodePage = sheets.some(({ words }) => isGarbled(words));
    show({ file, sheets, sheet: 0, codePage: codePage ?? (needsCodePage ? UNCHOSEN : undefined) });
  }

  async function onPick(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (file) await open(file);
    // Emptied, so that choosing the same file again is a change.
    input.value = '';
  }

  function onDrop(event: DragEvent): void {
    const file = [...(event.dataTransfer?.files ?? [])].find(isListFile);
    if (!file) return;
    event.preventDefault();
    void open(file);
  }

  onMount(() => {
    addEventListener('drop', onDrop);
    onCleanup(() => removeEventListener('drop', onDrop));
  });

  return (
    <>
      <div class="list-open">
        <label class="button file-button">
          {t.list.open}
          <input
            type="file"
            data-list-file
            accept={LIST_FILE_ENDINGS.join()}
            onChange={(event) => void onPick(event.currentTarget)}
          />
        </label>
        <small class="muted">{t.list.kinds}</small>
      </div>
      <ChangingNotice text={refusal()} />
      <Show when={unedited()}>
        {(last) => (
          <>
            <Show when={last().codePage === UNCHOSEN}>
              <Notice inView>{t.list.notUnicode}</Notice>
            </Show>
            <Show when={last().codePage}>
              {(codePage) => (
                <Select
                  label={t.list.codePage}
                  options={Object.keys(codePages())}
                  value={codePage()}
                  nameOf={(id) => `${codePages()[id]}${id === UNCHOSEN ? '' : ` (${id})`}`}
                  onChoose={(id) => void open(last().file, id)}
                />
              )}
            </Show>
            <Show when={last().sheets.length > 1}>
              <Select
                label={t.list.sheet}
                options={range(last().sheets.length)}
                value={last().sheet}
                nameOf={(sheet) => last().sheets[sheet]?.name ?? ''}
                onChoose={(sheet) => show({ ...last(), sheet })}
              />
            </Show>
          </>
        )}
      </Show>
    </>
  );
}
