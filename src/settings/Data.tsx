import { createSignal, onMount, Show, type JSX } from 'solid-js';
import type { Locale } from '../i18n/locales.ts';
import { dayAt } from '../lib/day.ts';
import { isInstalled } from '../platform/offline/install.ts';
import { textOfFile } from '../platform/read-text.ts';
import {
  clearAll,
  exportBackup,
  importBackup,
  MAX_BACKUP_BYTES,
  type Imported,
  type Refusal,
} from '../platform/storage/backup.ts';
import { wallNow } from '../platform/clock.ts';
import { download, shareFile } from '../platform/share.ts';
import { withStorageLock } from '../platform/storage/lock.ts';
import { askToPersist } from '../platform/storage/persist.ts';
import { applyPreferences, preferences } from '../platform/preferences.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useMounted } from '../ui/store.ts';
import { importReport, reportIn, takeSentReport } from './import-report.ts';
import type { SettingsMessages } from './messages/index.ts';
import { BACKED_UP } from './stores.ts';

async function importFile(file: File): Promise<Imported | Refusal> {
  if (file.size > MAX_BACKUP_BYTES) return 'large';
  const text = await textOfFile(file);
  return text === undefined ? 'unreadable' : withStorageLock(() => importBackup(BACKED_UP, text));
}

/** Export, import and clearing. */
export function Data(props: { locale: Locale; t: SettingsMessages['data'] }): JSX.Element {
  const mounted = useMounted();
  const [news, setNews] = createSignal<string>();
  const [asking, setAsking] = createSignal(false);

  function save(): void {
    const now = wallNow();
    const text = exportBackup(BACKED_UP, now);
    const file = new File([text], `recognizer-${dayAt(now)}.json`, { type: 'application/json' });
    // In an app installed on iOS, a download opens the file and leaves no way back.
    if (isInstalled()) void shareFile(file);
    else download(file);
  }

  function report(outcome?: Imported | Refusal): void {
    setNews(outcome && importReport(props.locale, props.t, outcome));
  }

  onMount(() => report(takeSentReport()));

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setNews(undefined);
    const outcome = await importFile(file);
    // Emptied, so that choosing the same file again is a change.
    input.value = '';
    applyPreferences();
    askToPersist();
    const { locale = props.locale } = preferences.read();
    if (locale === props.locale || typeof outcome === 'string') report(outcome);
    else reportIn(locale, outcome);
  }

  function clear(): void {
    clearAll();
    applyPreferences();
    setNews(props.t.cleared);
  }

  return (
    <section class="panel">
      <h2>{props.t.title}</h2>
      <p>{props.t.where}</p>
      <div class="row">
        <button class="button" type="button" disabled={!mounted()} onClick={save}>
          {props.t.export}
        </button>
        <label class="button file-button">
          {props.t.import}
          <input
            type="file"
            disabled={!mounted()}
            onChange={(event) => void load(event.currentTarget)}
          />
        </label>
      </div>
      <Show when={news()} keyed>
        {(text) => <Notice>{text}</Notice>}
      </Show>
      <p class="muted">{props.t.safari}</p>
      <button
        class="button danger"
        type="button"
        disabled={!mounted()}
        onClick={() => setAsking(true)}
      >
        {props.t.clear}
      </button>
      <Show when={asking()}>
        <Confirm question={props.t.question} onYes={clear} onClose={() => setAsking(false)} />
      </Show>
    </section>
  );
}
