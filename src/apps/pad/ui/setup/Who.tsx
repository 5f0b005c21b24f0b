import { createEffect, createMemo, createSignal, For, on, onMount, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import { isNameFull } from '#lib/name.ts';
import { isPlainEnter } from '#platform/input/keys.ts';
import { AmongNames, DistinctName } from '#ui/DistinctName.tsx';
import { Icon } from '#ui/Icon.tsx';
import { useMounted, useStore } from '#ui/store.ts';
import { regulars } from '#pad/rules/history.ts';
import { join, leave, MOST_PLAYERS, namesake, refusalOf, type Player } from '#pad/rules/players.ts';
import { $recent } from '#pad/stores/games.ts';
import { changeSetup } from '#pad/stores/setup.ts';
import { Mascot } from '../Players.tsx';
import { Sentence, type Words } from '../Frame.tsx';
import './Who.css';

const MOST_OFFERED = 12;

interface Props {
  players: readonly Player[];
  /** How many the chosen game takes. */
  seats: number;
  /** Called with the field's text as it changes. */
  onType: (typed: string) => void;
  /** Receives a function that adds the name in the field, and returns false if it is refused. */
  onReady: (addLeftover: () => boolean) => void;
}

/** Step 1: the players. */
export function Who(props: Props): JSX.Element {
  const mounted = useMounted();
  const finished = useStore($recent, []);
  const [refusal, setRefusal] = createSignal<Words>();
  let field: HTMLInputElement | undefined;
  let chairs: HTMLElement | undefined;

  const offered = (): string[] =>
    regulars(finished())
      .filter((name) => !namesake(props.players, name))
      .slice(0, MOST_OFFERED);

  function add(typed: string): boolean {
    const reason = refusalOf(props.players, typed, props.seats);
    const name = namesake(props.players, typed)?.name;
    const known = regulars(finished());
    const cause = reason === 'full' && props.seats < MOST_PLAYERS ? 'sixAtMost' : reason;
    setRefusal(cause && { message: t.pad.setup.refusals[cause], name });
    if (!reason) changeSetup(({ players }) => ({ players: join(players, typed, known) }));
    return !reason;
  }

  function addTyped(): boolean {
    if (!field) return false;
    const isAdded = add(field.value);
    if (isAdded) field.value = '';
    props.onType(field.value);
    return isAdded;
  }

  function addLeftover(): boolean {
    if (refusalOf(props.players, field?.value ?? '') === 'empty' || addTyped()) return true;
    field?.focus();
    return false;
  }

  onMount(() => {
    props.onReady(addLeftover);
    props.onType(field?.value ?? '');
  });

  // A name that was refused for want of a seat may have one in another game.
  createEffect(
    on(
      createMemo(() => props.seats),
      () => setRefusal(undefined),
    ),
  );

  function submit(event: Event): void {
    event.preventDefault();
    addTyped();
    field?.focus();
  }

  function onInput(typed: string): void {
    setRefusal(isNameFull(typed) ? { message: t.common.nameFull } : undefined);
    props.onType(typed);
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
      <form class="pad-newcomer" onSubmit={submit}>
        <input
          ref={(input) => (field = input)}
          class="field"
          type="text"
          dir="auto"
          placeholder={t.pad.setup.name}
          aria-label={t.pad.setup.name}
          aria-describedby="refusal"
          aria-invalid={Boolean(refusal())}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          enterkeyhint="enter"
          onKeyDown={(event) =>
            event.key === 'Enter' && !isPlainEnter(event) && event.preventDefault()
          }
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        <button class="button" type="submit" disabled={!mounted()}>
          {t.pad.setup.add}
        </button>
        <p id="refusal" role="alert">
          <Show when={refusal()}>{(words) => <Sentence {...words()} />}</Show>
        </p>
      </form>
      <div ref={(list) => (chairs = list)} class="pad-chairs" tabindex="-1">
        <For each={range(Math.max(props.seats, props.players.length))}>
          {(seat) => (
            <Show
              when={props.players[seat]}
              fallback={
                <span class="free muted" aria-hidden="true">
                  {t.pad.setup.free}
                </span>
              }
            >
              {(player) => (
                <button
                  class="button"
                  type="button"
                  data-player={player().name}
                  aria-label={fill(t.pad.setup.remove, { name: player().name })}
                  onClick={() => remove(player().name)}
                >
                  <Mascot player={player()} />
                  <DistinctName name={player().name} />
                  <Icon name="close" />
                </button>
              )}
            </Show>
          )}
        </For>
      </div>
      <Show when={props.players.length < props.seats && offered().length > 0}>
        <h2 class="muted">{t.pad.setup.regulars}</h2>
        <div class="pad-regulars">
          <AmongNames names={offered()}>
            <For each={offered()}>
              {(name) => (
                <button
                  class="button"
                  type="button"
                  aria-label={fill(t.pad.setup.addRegular, { name })}
                  onClick={() => add(name) && keepFocus()}
                >
                  <Icon name="plus" />
                  <DistinctName name={name} />
                </button>
              )}
            </For>
          </AmongNames>
        </div>
      </Show>
    </>
  );
}
