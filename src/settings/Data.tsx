import { createSignal, Show, type JSX } from 'solid-js';
import type { Locale } from '../i18n/locales.ts';
import { plural } from '../i18n/text.ts';
import { dayAt } from '../lib/day.ts';
import {
  clearAll,
  exportBackup,
  importBackup,
  MAX_BACKUP_BYTES,
  type Imported,
  type Refusal,
} from '../platform/storage/backup.ts';
import { wallNow } from '../platform/clock.ts';
import { download } from '../platform/share.ts';
import { askToPersist } from '../platform/storage/persist.ts';
import { applyPreferences } from '../platform/preferences.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useMounted } from '../ui/store.ts';
import type { SettingsMessages } from './messages/index.ts';
import { BACKED_UP } from './stores.ts';

async function importFile(file: File): Promise<Imported | Refusal> {
  if (file.size > MAX_BACKUP_BYTES) return 'large';
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? importBackup(BACKED_UP, new Uint8Array(bytes)) : 'unreadable';
}

/** Export, import and clearing. */
export function Data(props: { locale: Locale; t: SettingsMessages['data'] }): JSX.Element {
  const mounted = useMounted();
  const [news, setNews] = createSignal<string>();
  const [asking, setAsking] = createSignal(false);

  function save(): void {
    const now = wallNow();
    download(
      new File([exportBackup(BACKED_UP, now)], `recognizer-${dayAt(now)}.json`, {
        type: 'application/json',
      }),
    );
  }

  function report(outcome: Imported | Refusal): string {
    if (typeof outcome === 'string') return `${props.t.refusals[outcome]} ${props.t.unchanged}`;
    const { added, bad } = outcome;
    const good = added > 0 ? plural(props.locale, props.t.added, added) : props.t.nothingNew;
    return bad > 0 ? `${good} ${plural(props.locale, props.t.bad, bad)}` : good;
  }

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setNews(undefined);
    const outcome = await importFile(file);
    // Emptied, so that choosing the same file again is a change.
    input.value = '';
    applyPreferences();
    askToPersist();
    setNews(report(outcome));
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
      <Show when={news()}>{(text) => <Notice>{text()}</Notice>}</Show>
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
