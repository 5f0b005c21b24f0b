// The editor's choices about people: who belongs to the table, and under which other names.
import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { union } from '#lib/list.ts';
import { knownSpelling, nameKey } from '#lib/name.ts';
import { Icon } from '#ui/Icon.tsx';
import { Select } from '#ui/Select.tsx';
import { tidy } from '#pad/rules/players.ts';
import type { Form } from '#pad/rules/season-form.ts';

/** Anybody else's name can be typed. */
const MOST_OFFERED = 16;

interface RegularsProps {
  chosen: string[];
  /** From earlier games, most recent first. */
  known: string[];
  onChange: (names: string[]) => void;
}

export function Regulars(props: RegularsProps): JSX.Element {
  // A name keeps its place when it is pressed.
  const [offered, setOffered] = createSignal(
    untrack(() => union(props.chosen, props.known.slice(0, MOST_OFFERED), nameKey)),
  );
  const [typed, setTyped] = createSignal('');
  const toggle = (name: string): void =>
    props.onChange(offered().filter((one) => props.chosen.includes(one) !== (one === name)));

  function add(event: Event): void {
    event.preventDefault();
    const name = knownSpelling(tidy(typed()), [...offered(), ...props.known]);
    if (!name) return;
    setOffered(union(offered(), [name], nameKey));
    if (!props.chosen.includes(name)) toggle(name);
    setTyped('');
  }

  return (
    <fieldset class="regulars">
      <legend>{t.season.editor.table}</legend>
      <p class="muted">{t.season.editor.tableHint}</p>
      <div class="names" translate="no">
        <For each={offered()}>
          {(name) => (
            <label class="button">
              <input
                type="checkbox"
                checked={props.chosen.includes(name)}
                onChange={() => toggle(name)}
              />
              <Icon name={props.chosen.includes(name) ? 'check' : 'plus'} />
              <bdi class="name">{name}</bdi>
            </label>
          )}
        </For>
      </div>
      <form onSubmit={add}>
        <input
          class="field"
          type="text"
          autocomplete="off"
          aria-label={t.pad.setup.name}
          placeholder={t.pad.setup.name}
          value={typed()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="button" type="submit" disabled={tidy(typed()) === ''}>
          {t.pad.setup.add}
        </button>
      </form>
    </fieldset>
  );
}

interface AliasesProps {
  form: Form;
  guests: string[];
  onEdit: (part: Partial<Form>) => void;
}

export function Aliases(props: AliasesProps): JSX.Element {
  const regularOf = (guest: string): string =>
    props.form.aliases.find(({ name }) => nameKey(name) === nameKey(guest))?.of ?? '';

  function choose(guest: string, of: string): void {
    const others = props.form.aliases.filter(({ name }) => nameKey(name) !== nameKey(guest));
    props.onEdit({ aliases: of ? [...others, { name: guest, of }] : others });
  }

  return (
    <Show when={props.guests.length > 0}>
      <details class="aliases">
        <summary>{t.season.editor.aliases}</summary>
        <For each={props.guests}>
          {(guest) => (
            <Select
              label={guest}
              options={['', ...props.form.regulars]}
              value={regularOf(guest)}
              nameOf={(name) => name || t.season.editor.nobody}
              onChoose={(of) => choose(guest, of)}
            />
          )}
        </For>
      </details>
    </Show>
  );
}
