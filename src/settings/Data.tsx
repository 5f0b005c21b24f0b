import { createSignal, onMount, Show, type JSX } from 'solid-js';
import { plural } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { locale, t } from '#i18n/texts.ts';
import { clearPhotos } from '#platform/photos/store.ts';
import { clearAll, type Refusal } from '#platform/storage/backup.ts';
import { saveFile } from '#platform/files.ts';
import { askToPersist } from '#platform/storage/local.ts';
import { applyPreferences, preferences } from '#platform/preferences.ts';
import { Confirm } from '#ui/Confirm.tsx';
import { Notice } from '#ui/Notice.tsx';
import { useMounted } from '#ui/store.ts';
import { backupFile, restore, type Restored } from './backup.ts';
import { importReport, reportIn, takeSentReport } from './import-report.ts';

/** Export, import and clearing. */
export function Data(): JSX.Element {
  const mounted = useMounted();
  const [news, setNews] = createSignal<string>();
  const [restored, setRestored] = createSignal<Restored>();
  const [isBusy, setBusy] = createSignal(false);
  const [asking, setAsking] = createSignal(false);

  function report(outcome?: Restored | Refusal): void {
    setNews(outcome && importReport(outcome));
    setRestored(typeof outcome === 'object' ? outcome : undefined);
  }

  /** A large backup takes seconds, in which nothing else may change the data. */
  async function work(job: () => Promise<void>): Promise<void> {
    report();
    setBusy(true);
    await job().finally(() => setBusy(false));
  }

  async function save(): Promise<void> {
    const { file, missingPhotos } = await backupFile();
    if (missingPhotos > 0) setNews(plural(t.settings.data.missingPhotos, missingPhotos));
    await saveFile(file);
  }

  onMount(() => report(takeSentReport()));

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const outcome = await restore(file);
    // Emptied, so that choosing the same file again is a change.
    input.value = '';
    applyPreferences();
    askToPersist();
    const chosen = preferences.read().locale ?? locale();
    if (chosen === locale() || typeof outcome === 'string') report(outcome);
    else reportIn(chosen, outcome);
  }

  async function clear(): Promise<void> {
    await Promise.all([clearAll(), clearPhotos()]);
    applyPreferences();
    setNews(t.settings.data.cleared);
  }

  return (
    <section class="panel">
      <h2>{t.settings.data.title}</h2>
      <p>{t.settings.data.where}</p>
      <div class="row">
        <button
          class="button"
          type="button"
          disabled={!mounted() || isBusy()}
          onClick={() => void work(save)}
        >
          {t.settings.data.export}
        </button>
        <label class="button file-button">
          {t.settings.data.import}
          <input
            type="file"
            disabled={!mounted() || isBusy()}
            onChange={({ currentTarget }) => void work(() => load(currentTarget))}
          />
        </label>
      </div>
      <Show when={news()} keyed>
        {(text) => <Notice inView>{text}</Notice>}
      </Show>
      <Show when={restored()?.decksAwaiting}>
        <a class="button primary" href={href('decks/')}>
          {t.settings.data.compareDecks}
        </a>
      </Show>
      <Show when={restored()?.gamesAwaiting}>
        <a class="button primary" href={href('pad/')}>
          {t.settings.data.compareGames}
        </a>
      </Show>
      <p class="muted">{t.settings.data.safari}</p>
      <button
        class="button danger"
        type="button"
        disabled={!mounted() || isBusy()}
        onClick={() => setAsking(true)}
      >
        {t.settings.data.clear}
      </button>
      <Show when={asking()}>
        <Confirm
          question={t.settings.data.question}
          onYes={() => void work(clear)}
          onClose={() => setAsking(false)}
        />
      </Show>
    </section>
  );
}
