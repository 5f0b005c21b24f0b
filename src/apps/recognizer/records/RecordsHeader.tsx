import { For, type JSX } from 'solid-js';
import { href } from '#i18n/links.ts';
import { t } from '#i18n/texts.ts';
import { urlParams } from '#platform/page/address.ts';
import { Icon } from '#ui/Icon.tsx';
import './RecordsHeader.css';

const TABS = ['rankings', 'stats'] as const;
type Tab = (typeof TABS)[number];

const titleOf = (tab: Tab): string => (tab === 'stats' ? t.stats : t.rankings).title;

/** Rankings and statistics are two tabs of one place. */
export function RecordsHeader(props: { tab: Tab }): JSX.Element {
  /** The other tab shows the size that was picked here, and Back leaves both. */
  function open(tab: Tab, event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const cards = urlParams().get('cards');
    if (tab !== props.tab) location.replace(href(`${tab}/`, cards ? { cards } : {}));
  }

  return (
    <header class="page-header">
      <a class="button square" href={href('')} aria-label={t.common.menu}>
        <Icon name="back" />
      </a>
      <h1 class="visually-hidden">{titleOf(props.tab)}</h1>
      <nav class="records-tabs">
        <For each={TABS}>
          {(tab) => (
            <a
              href={href(`${tab}/`)}
              aria-current={tab === props.tab ? 'page' : undefined}
              onClick={[open, tab]}
            >
              {titleOf(tab)}
            </a>
          )}
        </For>
      </nav>
    </header>
  );
}
