import { createEffect, createSignal, For, onMount, Show, untrack, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Notice } from '#ui/Notice.tsx';
import { useMounted, useStore } from '#ui/store.ts';
import type { ChosenDeck } from '#decks/address.ts';
import { choices } from '#recognizer/player/choices.ts';
import { NameField } from '#recognizer/player/NameField.tsx';
import { canBeSent } from '#decks/rules/recipe.ts';
import { isCode, tidyCode } from '#recognizer/rules/room/code.ts';
import { Code } from '../Code.tsx';
import { Named, ReportLink } from '../parts.tsx';
import { roomChoices, type Seat } from '../seats.ts';
import type { RoomStore } from '../store.ts';
import type { Visit } from '../visit.ts';

/** Why this device is not in a room, with any way on that the form does not have. */
function EntryFailure(props: { store: RoomStore; visit: Visit }): JSX.Element {
  return (
    <Show when={props.visit.stage === 'outside' && props.visit} keyed>
      {({ failure, seat, report }) => (
        <>
          {failure && <Notice>{t.room.failures[failure]}</Notice>}
          {seat && (
            <button class="button resume" type="button" onClick={() => props.store.takeBack(seat)}>
              <Named message={t.room.door.takeBack} name={seat.name} />
            </button>
          )}
          {(failure === 'old-page' || failure === 'malformed') && (
            <button class="button resume" type="button" onClick={() => location.reload()}>
              {t.room.door.reload}
            </button>
          )}
          {report && <ReportLink of={report} />}
        </>
      )}
    </Show>
  );
}

export interface EntryProps {
  store: RoomStore;
  visit: Visit;
  /** The code in the page's address. */
  invited?: string;
  onAnother: () => void;
  brought: ChosenDeck;
}

const MOST_WAYS_BACK = 2;

/** A name, and a room to open or join. */
export function EntryForm(props: EntryProps): JSX.Element {
  let form: HTMLFormElement | undefined;
  let codeField: HTMLInputElement | undefined;
  const mounted = useMounted();
  const [name, setName] = createSignal<string>();
  const [slip, setSlip] = createSignal<'noName' | 'badCode'>();
  const seats = useStore(
    untrack(() => props.store.$waysBack),
    [],
  );
  /** A seat that another tab is using has a button of its own. */
  const waysBack = (): Seat[] =>
    seats().filter(
      ({ code }) => props.visit.stage !== 'outside' || code !== props.visit.seat?.code,
    );
  const isConnecting = (): boolean => props.visit.stage === 'connecting';
  /** A code that is cut short or altered goes into the field, to be mended. */
  const invited = (): string | undefined =>
    isCode(props.invited ?? '') ? props.invited : undefined;
  const ownDeckName = (): string | undefined => {
    const deck = props.brought.deck();
    return deck.kind === 'own' ? deck.name || t.decks.unnamed : undefined;
  };

  onMount(() => setName((typed) => typed ?? (roomChoices.read().name || choices.read().name)));
  createEffect(() => {
    if (!props.invited || invited() || !codeField) return;
    codeField.value = props.invited;
    setSlip('badCode');
  });

  function remember(given: string): string {
    setSlip(undefined);
    if (given !== roomChoices.read().name) roomChoices.update(() => ({ name: given }));
    return given;
  }

  function open(): void {
    if (!isConnecting()) props.store.open(remember(name() ?? '') || t.room.door.host);
  }

  function join(): void {
    if (isConnecting()) return;
    const [code, given] = [invited() ?? tidyCode(codeField?.value ?? ''), name()];
    if (isCode(code) && given) return props.store.join(code, remember(given));
    const missing = setSlip(isCode(code) ? 'noName' : 'badCode');
    (missing === 'noName' ? form?.querySelector('input') : codeField)?.focus();
  }

  /** Enter opens a room only where nothing points to another. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement))
      return;
    event.preventDefault();
    if (invited() || codeField?.value || event.target === codeField) join();
    else open();
  }

  return (
    <form
      ref={(element) => (form = element)}
      class="panel"
      aria-label={t.room.title}
      onKeyDown={onKeyDown}
    >
      <Show when={invited()}>
        {(code) => (
          <div class="room-invited">
            <h2 class="centred">{t.room.door.invited}</h2>
            <Code code={code()} />
          </div>
        )}
      </Show>
      <Show when={slip()} keyed fallback={<EntryFailure {...props} />}>
        {(what) => <Notice>{t.room.door[what]}</Notice>}
      </Show>
      <Show when={props.brought.refusal()} keyed>
        {(refusal) => <Notice>{t.decks.refused[refusal]}</Notice>}
      </Show>
      <For each={invited() ? [] : waysBack().slice(-MOST_WAYS_BACK).toReversed()}>
        {(seat) => (
          <button class="button resume" type="button" onClick={() => props.store.returnTo(seat)}>
            {fill(t.room.door.wayBack, { code: seat.code })}
          </button>
        )}
      </For>
      <NameField label={t.room.door.name} name={name() ?? ''} known={[]} onName={setName} />
      <Show
        when={!invited()}
        fallback={
          <>
            <button
              class="button primary"
              type="button"
              disabled={!mounted()}
              aria-disabled={isConnecting()}
              onClick={join}
            >
              {t.room.door.join}
            </button>
            <button class="button" type="button" onClick={() => props.onAnother()}>
              {t.room.door.another}
            </button>
          </>
        }
      >
        <button
          class="button primary"
          type="button"
          disabled={!mounted() || props.brought.isLoading()}
          aria-disabled={isConnecting()}
          onClick={open}
        >
          {t.room.door.open}
        </button>
        <Show when={ownDeckName()}>
          {(deck) => (
            <p class="muted centred">
              <Show when={canBeSent(props.brought.deck())} fallback={t.decks.cannotBeSent}>
                <Named message={t.room.door.deck} name={deck()} />
              </Show>
            </p>
          )}
        </Show>
        <p class="room-or">{t.room.door.or}</p>
        <div class="row unwrapped">
          <input
            ref={(input) => (codeField = input)}
            class="field room-code-field unmirrored"
            type="text"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            aria-label={t.room.code}
            placeholder={t.room.code}
          />
          <button
            class="button resume"
            type="button"
            disabled={!mounted()}
            aria-disabled={isConnecting()}
            onClick={join}
          >
            {t.room.door.join}
          </button>
        </div>
      </Show>
      <Show when={isConnecting()}>
        <p class="muted centred" role="status">
          {t.room.door.connecting}
        </p>
      </Show>
    </form>
  );
}
