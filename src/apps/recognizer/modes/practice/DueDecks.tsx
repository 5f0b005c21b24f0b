import { createMemo, For, Show, type JSX } from 'solid-js';
import { startHref } from '#decks/address.ts';
import { plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { nameKey } from '#lib/name.ts';
import { useSaved, useStore } from '#ui/store.ts';
import { choices } from '#recognizer/player/choices.ts';
import { today } from '#recognizer/records/due.ts';
import { progress } from '#recognizer/records/progress.ts';
import { isDue } from '#recognizer/rules/practice/memory.ts';
import { DEFAULT_NAME } from '#recognizer/rules/run.ts';
import './DueDecks.css';

/** The player's decks that have items due, the last practised first. Each starts at a press. */
export function DueDecks(props: { except?: string }): JSX.Element {
  const all = useStore(progress.$all, undefined);
  const chosen = useSaved(choices);
  const due = createMemo(() => {
    const [now, player] = [today(), nameKey(chosen().name || DEFAULT_NAME)];
    return (all() ?? []).toReversed().flatMap(({ name, address, title, memories }) => {
      const count = memories.filter((memory) => isDue(memory, now)).length;
      const isOffered = address && address !== props.except && nameKey(name) === player;
      return isOffered && count > 0 ? { address, title, count } : [];
    });
  });
  return (
    <Show when={due().length > 0}>
      <nav class="due-decks" aria-label={t.practice.dueDecks}>
        <For each={due()}>
          {({ address, title, count }) => (
            <a class="button resume" href={startHref('practice/', address)}>
              <bdi translate="no">{title}</bdi>{' '}
              <b class="due-badge">{plural(t.learning.due, count)}</b>
            </a>
          )}
        </For>
      </nav>
    </Show>
  );
}
