import { createMemo, createRenderEffect, on, Show, type JSX } from 'solid-js';
import { href } from '../../../i18n/links.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { StorageNotices } from '../../../ui/StorageNotices.tsx';
import { useStore } from '../../../ui/store.ts';
import { $spareFragment } from '../stores/spare.ts';
import './Frame.css';
import { useTexts } from './texts.ts';

interface HeaderProps {
  /** The sign on the way home. */
  icon: 'back' | 'close';
  title: string;
  /** From 0 to 100. */
  percent: number;
  /** Marks the header while the game is not where it seems to be. */
  flagged?: boolean;
  children: JSX.Element;
}

export function Header(props: HeaderProps): JSX.Element {
  const { locale, t } = useTexts();
  const spare = useStore($spareFragment, '');
  return (
    <header class="bar top" classList={{ flagged: props.flagged }}>
      <a class="button square" href={href(locale, 'pad/') + spare()} aria-label={t.title}>
        <Icon name={props.icon} />
      </a>
      <div class="progress">
        <b>{props.title}</b>
        <progress max="100" value={props.percent} aria-label={t.progress} />
      </div>
      {props.children}
    </header>
  );
}

/** What scrolls. It goes back to the top whenever `showing` changes. */
export function Content(props: { showing?: string; children: JSX.Element }): JSX.Element {
  const { site } = useTexts();
  const showing = createMemo(() => props.showing);
  // Ahead of the content's own effects, which may scroll a row into view.
  const follow = (main: HTMLElement): void =>
    createRenderEffect(on(showing, () => main.scrollTo(0, 0), { defer: true }));
  return (
    <main ref={follow} class="content" tabindex="0">
      <StorageNotices t={site.storage} />
      {props.children}
    </main>
  );
}

export interface Hint {
  text: JSX.Element;
  tone?: 'good' | 'bad';
}

/** The hint says why the main button is disabled, so it stays beside it however long the list. */
export function Footer(props: { hint?: Hint; children: JSX.Element }): JSX.Element {
  return (
    <footer class="bar bottom">
      <Show when={props.hint}>
        <p class="hint" role="status" data-tone={props.hint?.tone}>
          {props.hint?.text}
        </p>
      </Show>
      <div class="actions">{props.children}</div>
    </footer>
  );
}
