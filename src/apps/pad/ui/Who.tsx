import { createSignal, For, onMount, Show, type JSX } from 'solid-js';
import { fill } from '../../../i18n/text.ts';
import { range } from '../../../lib/list.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Name } from '../../../ui/Name.tsx';
import { useMounted, useSaved } from '../../../ui/store.ts';
import { regulars } from '../rules/history.ts';
import { join, leave, MOST_PLAYERS, namesake, refusalOf, type Player } from '../rules/players.ts';
import { savedHistory } from '../stores/history.ts';
import { changeSetup } from '../stores/setup.ts';
import { Mascot } from './Mascot.tsx';
import { useTexts } from './texts.ts';
import './Who.css';
import { about } from './wording.tsx';

const MOST_OFFERED = 12;
// Safari ends a composition before its Enter arrives, and marks that key only by this code.
const COMPOSING_KEY = 229;

interface Props {
  players: readonly Player[];
  /** Is handed the way to add a name left in the field, which gives false if that is refused. */
  onReady: (addLeftover: () => boolean) => void;
}

/** Step 1: the players. */
export function Who(props: Props): JSX.Element {
  const { t } = useTexts();
  const mounted = useMounted();
  const history = useSaved(savedHistory);
  const [refusal, setRefusal] = createSignal<{ message: string; name: string }>();
  let field: HTMLInputElement | undefined;
  let chairs: HTMLElement | undefined;

  const offered = (): Player[] =>
    regulars(history().games)
      .filter(({ name }) => !namesake(props.players, name))
      .slice(0, MOST_OFFERED);

  function add(typed: string): boolean {
    const reason = refusalOf(props.players, typed);
    const name = namesake(props.players, typed)?.name ?? '';
    setRefusal(reason && { message: t.setup.refusals[reason], name });
    if (!reason) changeSetup(({ players }) => ({ players: join(players, typed) }));
    return !reason;
  }

  function addLeftover(): boolean {
    if (!field || refusalOf(props.players, field.value) === 'empty' || add(field.value))
      return true;
    field.focus();
    return false;
  }
  onMount(() => props.onReady(addLeftover));

  function submit(event: Event): void {
    event.preventDefault();
    if (!field) return;
    if (add(field.value)) field.value = '';
    field.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { isComposing, keyCode }: { isComposing: boolean; keyCode: number } = event;
    if (event.key === 'Enter' && (isComposing || keyCode === COMPOSING_KEY)) event.preventDefault();
  }

  // The pressed button goes away, and focusing the field instead would raise a phone's keyboard.
  const keepFocus = (): void => chairs?.focus({ preventScroll: true });

  function remove(name: string): void {
    setRefusal(undefined);
    keepFocus();
    changeSetup(({ players }) => ({ players: leave(players, name) }));
  }

  return (
    <>
      <form class="newcomer" onSubmit={submit}>
        <input
          ref={(input) => (field = input)}
          class="field"
          type="text"
          dir="auto"
          placeholder={t.setup.name}
          aria-label={t.setup.name}
          aria-describedby="refusal"
          aria-invalid={Boolean(refusal())}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          enterkeyhint="enter"
          onKeyDown={onKeyDown}
          onInput={() => setRefusal(undefined)}
        />
        <button class="button" type="submit" disabled={!mounted()}>
          {t.setup.add}
        </button>
        <p id="refusal" role="alert">
          <Show when={refusal()} keyed>
            {({ message, name }) => about(message, name)}
          </Show>
        </p>
      </form>
      <div ref={(list) => (chairs = list)} class="chairs" tabindex="-1">
        <For each={range(MOST_PLAYERS)}>
          {(seat) => (
            <Show
              when={props.players[seat]}
              fallback={
                <span class="free muted" aria-hidden="true">
                  {t.setup.free}
                </span>
              }
            >
              {(player) => (
                <button
                  class="button"
                  type="button"
                  data-player={player().name}
                  aria-label={fill(t.setup.remove, { name: player().name })}
                  onClick={() => remove(player().name)}
                >
                  <Mascot player={player()} />
                  <Name name={player().name} />
                  <Icon name="close" />
                </button>
              )}
            </Show>
          )}
        </For>
      </div>
      <Show when={props.players.length < MOST_PLAYERS && offered().length > 0}>
        <h2 class="muted">{t.setup.regulars}</h2>
        <div class="regulars">
          <For each={offered()}>
            {({ name }) => (
              <button
                class="button"
                type="button"
                aria-label={fill(t.setup.addRegular, { name })}
                onClick={() => add(name) && keepFocus()}
              >
                <Icon name="plus" />
                <Name name={name} />
              </button>
            )}
          </For>
        </div>
      </Show>
    </>
  );
}
