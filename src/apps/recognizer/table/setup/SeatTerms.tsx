// What can be set for one seat. Each term is a column of small fields under one heading.
import { For, Show, type JSX } from 'solid-js';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Icon } from '#ui/Icon.tsx';
import { useMounted } from '#ui/store.ts';
import { SYMBOLS_A_CARD } from '#decks/rules/recipe.ts';
import { WAITS } from '#recognizer/rules/waits.ts';
import { shownWithin, type Help } from '../choices.ts';
import './SeatTerms.css';

interface TermProps {
  face: JSX.Element;
  /** Whether it differs from the usual, and so stands out. */
  isSet: boolean;
  /** A `<select>`. It lies unseen over the face, because its own words would not fit. */
  children: JSX.Element;
}

export function Term(props: TermProps): JSX.Element {
  return (
    <span class="seat-term" classList={{ set: props.isSet }}>
      <span aria-hidden="true" translate="no">
        {props.face}
      </span>
      <Icon name="down" />
      {props.children}
    </span>
  );
}

interface NumberProps {
  label: string;
  options: readonly number[];
  value: number;
  usual: number;
  nameOf: (option: number) => string;
  face?: string;
  disabled?: boolean;
  onChoose: (option: number) => void;
}

export function NumberTerm(props: NumberProps): JSX.Element {
  const mounted = useMounted();
  return (
    <Term face={props.face ?? props.value} isSet={props.value !== props.usual}>
      <select
        aria-label={props.label}
        disabled={!mounted() || props.disabled}
        onChange={(event) => props.onChoose(Number(event.currentTarget.value))}
      >
        <For each={props.options}>
          {(n) => (
            <option value={n} selected={n === props.value}>
              {props.nameOf(n)}
            </option>
          )}
        </For>
      </select>
    </Term>
  );
}

interface HelpProps {
  hasEasierCards: boolean;
  hasWaits: boolean;
  name: string;
  help: Help;
  /** The symbols on a whole card. */
  size: number;
  disabled?: boolean;
  onChoose: (help: Partial<Help>) => void;
}

export function HelpTerms(props: HelpProps): JSX.Element {
  const sizes = (): number[] => SYMBOLS_A_CARD.filter((n) => n <= props.size);
  return (
    <>
      <Show when={props.hasEasierCards}>
        <NumberTerm
          label={fill(t.table.shown.label, { name: props.name })}
          options={sizes().reverse()}
          value={shownWithin(props.size, props.help.shown) || props.size}
          usual={props.size}
          nameOf={(n) => (n < props.size ? plural(t.table.shown.some, n) : t.table.shown.all)}
          disabled={props.disabled}
          onChoose={(n) => props.onChoose({ shown: shownWithin(props.size, n) })}
        />
      </Show>
      <Show when={props.hasWaits}>
        <NumberTerm
          label={fill(t.table.wait.label, { name: props.name })}
          options={WAITS}
          value={props.help.wait}
          usual={0}
          face={fill(t.words.seconds, { n: props.help.wait })}
          nameOf={(n) => (n === 0 ? t.table.wait.none : fill(t.table.wait.some, { n }))}
          disabled={props.disabled}
          onChoose={(wait) => props.onChoose({ wait })}
        />
      </Show>
    </>
  );
}

/** The headings of the columns. Each field has its own name, so a screen reader skips them. */
export function TermHeadings(props: { headings: (string | false | undefined)[] }): JSX.Element {
  return (
    <div class="seat-headings" aria-hidden="true">
      <For each={props.headings.filter((heading) => typeof heading === 'string')}>
        {(heading) => <span>{heading}</span>}
      </For>
    </div>
  );
}
