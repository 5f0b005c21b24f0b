// Takes hand-ins from a pasted text or from the address, and says what became of each.
import { createSignal, For, onCleanup, onMount, Show, type JSX } from 'solid-js';
import { isolated, plural, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { uniqueBy } from '#lib/list.ts';
import { readHistoryState, replaceHistory } from '#platform/page/address.ts';
import { Icon } from '#ui/Icon.tsx';
import { HAND_IN_MARK } from '#recognizer/rules/hand-in-code.ts';
import type { Homework } from '#recognizer/rules/homework.ts';
import { MOST_PASTE_BYTES, takeHandIns, type Receipt } from '../homework/store.ts';
import { homeworkTitle } from './overview.ts';
import './Paste.css';

type Answer = Receipt[] | 'large';

const OUTCOMES = ['added', 'already', 'waiting', 'cut', 'newer', 'unsaved'] as const;

const MOST_UNFOLDED = 6;

const homeworkOf = (receipt: Receipt): Homework | undefined =>
  'homework' in receipt ? receipt.homework : undefined;

const nameOf = (receipt: Receipt): string | undefined =>
  'handIn' in receipt ? receipt.handIn.name : receipt.name;

interface Line {
  outcome: Receipt['outcome'];
  homework?: Homework;
  receipts: Receipt[];
}

/** A line for each outcome and homework. Within an outcome, the longest comes first. */
function linesOf(all: Receipt[]): Line[] {
  return OUTCOMES.flatMap((outcome) => {
    const alike = all.filter((receipt) => receipt.outcome === outcome);
    return uniqueBy(alike.map(homeworkOf), (homework) => homework?.id ?? '')
      .map((homework) => {
        const receipts = alike.filter((receipt) => homeworkOf(receipt)?.id === homework?.id);
        return { outcome, homework, receipts };
      })
      .sort((a, b) => b.receipts.length - a.receipts.length);
  });
}

export function Paste(props: { onShow: (homework: Homework) => void }): JSX.Element {
  const [answer, setAnswer] = createSignal<Answer>();
  const [isBusy, setBusy] = createSignal(true);
  let box: HTMLTextAreaElement | undefined;

  /** Says whether the text has given all that it can. */
  async function take(text: string): Promise<boolean> {
    setBusy(true);
    const taken = await takeHandIns(text).finally(() => setBusy(false));
    setAnswer(taken);
    if (taken === 'large') return true;
    const homework = linesOf(taken)[0]?.homework;
    if (homework) props.onShow(homework);
    return taken.length > 0 && taken.every(({ outcome }) => outcome !== 'unsaved');
  }

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = box?.value ?? '';
    if (!text.trim()) return box?.focus();
    if ((await take(text)) && box?.value === text) box.value = '';
  }

  /** Before the box gets it: laying out so much text would stall the page. */
  function refuseLarge(event: ClipboardEvent): void {
    if ((event.clipboardData?.getData('text').length ?? 0) <= MOST_PASTE_BYTES) return;
    event.preventDefault();
    setAnswer('large');
  }

  async function takeFromAddress(): Promise<void> {
    const { hash, pathname } = location;
    if (!hash.startsWith(HAND_IN_MARK.slice(0, -1))) return;
    // One that storage refused stays in the address, so that a reload tries again.
    const isTaken = await take(hash);
    replaceHistory(readHistoryState(), pathname + location.search + (isTaken ? '' : hash));
  }

  onMount(() => {
    setBusy(false);
    const onChange = (): void => void takeFromAddress();
    onChange();
    addEventListener('hashchange', onChange);
    onCleanup(() => removeEventListener('hashchange', onChange));
  });

  return (
    <div class="report-paste">
      <form onSubmit={(event) => void add(event)}>
        <textarea
          ref={(element) => (box = element)}
          class="field"
          rows="1"
          aria-label={t.reports.paste.label}
          placeholder={t.reports.paste.label}
          autocomplete="off"
          spellcheck={false}
          onPaste={refuseLarge}
        />
        <button class="button resume" type="submit" disabled={isBusy()}>
          {t.reports.paste.add}
        </button>
      </form>
      <div role="status">
        <Show when={answer()} keyed>
          {(given) => (
            <div class="panel receipts" data-receipts>
              <Receipts answer={given} />
              <button
                class="button square"
                type="button"
                aria-label={t.reports.paste.close}
                onClick={() => setAnswer()}
              >
                <Icon name="close" />
              </button>
            </div>
          )}
        </Show>
      </div>
    </div>
  );
}

function Receipts(props: { answer: Answer }): JSX.Element {
  return (
    <ul>
      <For
        each={props.answer === 'large' ? [] : linesOf(props.answer)}
        fallback={<li>{t.reports.paste[props.answer === 'large' ? 'large' : 'none']}</li>}
      >
        {({ outcome, homework, receipts }) => {
          const named = receipts.flatMap((receipt) => nameOf(receipt) || []);
          const unnamed = receipts.length - named.length;
          const rest = unnamed > 0 ? [plural(t.reports.paste.unnamed, unnamed)] : [];
          const title = homework ? homeworkTitle(homework) : '';
          // Those in a report need no action, and a class of them would push it off the screen.
          return (
            <li class={outcome}>
              <details open={!homework || receipts.length <= MOST_UNFOLDED}>
                <summary>
                  {plural(t.reports.paste.outcomes[outcome], receipts.length, { title })}
                </summary>{' '}
                <Names names={[...named, ...rest]} />
              </details>
            </li>
          );
        }}
      </For>
    </ul>
  );
}

export function Names(props: { names: string[] }): JSX.Element {
  // Each is isolated, so that a name written from the right does not reorder its neighbours.
  return <span translate="no">{withCommas(props.names.map(isolated))}</span>;
}
