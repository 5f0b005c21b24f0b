import { onMount, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { characters } from '#lib/name.ts';
import { Confetti } from './Confetti.tsx';
import './Celebration.css';
import { fontFor } from './font/faces.ts';
import { colourOf } from './Mascot.tsx';

interface Props {
  /** The winner's. */
  look: number;
  /** What happened, in one sentence, for a screen reader. */
  label: string;
  /** Lays out the children, which are otherwise a centred column. */
  class?: string;
  /** Without confetti. */
  isCalm?: boolean;
  children: JSX.Element;
}

/** An ending: the whole screen in the winner's colour, with confetti in front. */
export function Celebration(props: Props): JSX.Element {
  // It takes the focus, so that a key still being pressed meets no button.
  const takeFocus = (ending: HTMLElement): void => onMount(() => ending.focus());
  return (
    <section
      ref={takeFocus}
      class={`celebration ${colourOf(props.look)}`}
      tabindex="-1"
      aria-label={props.label}
    >
      <div class={`interrupts ${props.class ?? 'celebration-column'}`}>{props.children}</div>
      <Show when={!props.isCalm}>
        <Confetti />
      </Show>
    </section>
  );
}

const NAME = '{name}';

/** A banner as one sentence. `words` hold its `{name}`, or else are a caption that follows it. */
export const bannerText = (name: string, words: string): string =>
  words.includes(NAME) ? fill(words, { name }) : `${name} ${words}`;

/** A name in its colour, as large as its length and its box allow, with a few words round it. */
export function Banner(props: { name: string; words?: string }): JSX.Element {
  const parts = (): string[] => props.words?.split(NAME) ?? [];
  return (
    <div class="celebration-banner" style={{ '--letters': characters(props.name).length }}>
      <p>
        <span>{parts().at(-2)}</span>
        <bdi classList={fontFor(props.name)} translate="no">
          {props.name}
        </bdi>
        <span>{parts().length === 1 ? ` ${props.words}` : parts().at(-1)}</span>
      </p>
    </div>
  );
}
