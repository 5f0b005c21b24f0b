import { createEffect, createMemo, createRenderEffect, on, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { Icon } from '#ui/Icon.tsx';
import { StorageNotices } from '#ui/StorageNotices.tsx';
import { phrase } from '#i18n/format.ts';
import { DistinctName } from '#ui/DistinctName.tsx';
import { useMounted } from '#ui/store.ts';
import './Frame.css';
import { usePadHref } from './links.ts';
import './LongPage.css';

interface HeaderProps {
  /** The icon of the link to the pad's home. */
  icon: 'back' | 'close';
  /** Highlights the header while an earlier round is being corrected. */
  flagged?: boolean;
  children: JSX.Element;
}

export function Header(props: HeaderProps): JSX.Element {
  const padHref = usePadHref();
  return (
    <header class="pad-bar top" classList={{ flagged: props.flagged }}>
      <a class="button square" href={padHref('')} aria-label={t.pad.title}>
        <Icon name={props.icon} />
      </a>
      {props.children}
    </header>
  );
}

export function Progress(props: { title: string; percent: number }): JSX.Element {
  return (
    <div class="pad-progress">
      <b>
        <Changing text={props.title} />
      </b>
      <progress max="100" value={props.percent} aria-label={t.pad.progress} />
    </div>
  );
}

/** What scrolls. It goes back to the top whenever `showing` changes. */
export function Content(props: { showing?: string; children: JSX.Element }): JSX.Element {
  const showing = createMemo(() => props.showing);
  // Ahead of the content's own effects, which may scroll a row into view.
  const follow = (main: HTMLElement): void =>
    createRenderEffect(on(showing, () => main.scrollTo(0, 0), { defer: true }));
  return (
    <main ref={follow} class="pad-content" tabindex="0">
      <StorageNotices />
      {props.children}
    </main>
  );
}

export interface Hint extends Words {
  /** An `idle` hint says nothing new, and is hidden on a small screen. */
  tone?: 'good' | 'bad' | 'idle';
}

interface FooterProps {
  hint?: Hint;
  /** A screen reader expects one footer a page, so an overlay's is marked as a group. */
  inOverlay?: boolean;
  children: JSX.Element;
}

function showFocusedField(): void {
  const field = document.activeElement;
  if (field?.matches('input, select')) field.scrollIntoView({ block: 'nearest' });
}

/** The hint says why the main button is disabled, so it stays beside it however long the list. */
export function Footer(props: FooterProps): JSX.Element {
  // A longer hint makes the footer taller, over the very field that it may be about.
  const message = createMemo(() => props.hint?.message);
  createEffect(on(message, showFocusedField, { defer: true }));
  return (
    <footer class="pad-bar bottom" role={props.inOverlay ? 'group' : undefined}>
      <Show when={props.hint}>
        {(hint) => (
          <p class="pad-hint" role="status" data-tone={hint().tone}>
            <Sentence {...hint()} />
          </p>
        )}
      </Show>
      <div class="pad-actions">{props.children}</div>
    </footer>
  );
}

export interface Words {
  message: string;
  name?: string;
  n?: number;
}

/** A message, perhaps about a player. Like `Changing`, it is a new element for each new text. */
export function Sentence(props: Words): JSX.Element {
  const words = createMemo(
    (): Words => ({ message: props.message, name: props.name, n: props.n }),
    undefined,
    { equals: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );
  return (
    <Show when={words()} keyed>
      {({ message, name = '', n }) => (
        <span class="pad-sentence">
          {phrase<JSX.Element>(message, { name: <DistinctName name={name} />, n })}
        </span>
      )}
    </Show>
  );
}

interface ButtonProps {
  label: string;
  disabled?: boolean;
  /** Disabled for a moment, in which it keeps the keyboard's focus. */
  paused?: boolean;
  /** Drawn plainly, while something else in the footer is the usual way on. */
  quiet?: boolean;
  onPress: () => void;
}

/** The footer's main action. */
export function MainButton(props: ButtonProps): JSX.Element {
  const mounted = useMounted();
  return (
    <button
      class="button primary"
      classList={{ quiet: props.quiet }}
      type="button"
      data-next
      data-once
      disabled={!mounted() || props.disabled}
      aria-disabled={props.paused || undefined}
      onClick={() => props.paused || props.onPress()}
    >
      <Changing text={props.label} />
    </button>
  );
}
