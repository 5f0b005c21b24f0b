import { createMemo, createSignal, For, onMount, Show, untrack, type JSX } from 'solid-js';
import { fill, withCommas } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { isNameFull } from '#lib/name.ts';
import { isPlainEnter } from '#platform/input/keys.ts';
import { Changing } from '#ui/Changing.tsx';
import { Choice } from '#ui/Choice.tsx';
import { AmongNames, DistinctName } from '#ui/DistinctName.tsx';
import { Icon } from '#ui/Icon.tsx';
import { Notice } from '#ui/Notice.tsx';
import { StartOrResume } from '#ui/StartOrResume.tsx';
import { useMounted, useRecent, useSaved, useStore } from '#ui/store.ts';
import type { ChosenDeck } from '#decks/address.ts';
import { TARGETS } from '#recognizer/rules/table.ts';
import { FEWEST_PLAYERS, FORMATS, tieCountOf } from '#recognizer/rules/tournament.ts';
import { deckChoice, shownWithin } from '#recognizer/table/choices.ts';
import { GameOptions } from '#recognizer/table/setup/GameOptions.tsx';
import { NameOffers, useKnownNames } from '#recognizer/table/setup/NameOffers.tsx';
import { HelpTerms, TermHeadings } from '#recognizer/table/setup/SeatTerms.tsx';
import { Mascot } from '#ui/Mascot.tsx';
import { sizeOf } from '#decks/rules/recipe.ts';
import { enter, obstacleTo, type Problem } from './entrants.ts';
import { tournaments } from './history.ts';
import { kindFor, tournamentStore } from './store.ts';

const { roster } = tournamentStore;
const { choose } = roster;

/** Who plays, and how. It opens as it was last left. */
export function EntrantsForm(props: { chosen: ChosenDeck }): JSX.Element {
  const mounted = useMounted();
  const left = useSaved(roster.choices);
  const entrants = useStore(roster.$entrants, []);
  const known = useKnownNames(useRecent(tournaments));
  const chosen = untrack(() => props.chosen);
  const names = createMemo(() => entrants().map(({ name }) => name));
  const format = createMemo(() => left().format ?? FORMATS[0]);
  const target = createMemo(() => left().target ?? TARGETS[0]);
  const help = createMemo(() => ({
    waits: entrants().map(({ wait }) => wait),
    shown: entrants().map(({ shown }) => shownWithin(sizeOf(chosen.deck()), shown)),
  }));

  const [typed, setTyped] = createSignal('');
  const [problem, setProblem] = createSignal<Problem>();
  /** A name that is still in the field plays too. */
  const obstacle = (): Problem | undefined =>
    obstacleTo(format(), enter(names(), typed(), known()).names);
  const inWords = ({ kind, name = '' }: Problem): string =>
    fill(t.tournament.problems[kind], { name });

  function add(text: string): string {
    const entered = enter(names(), text, known());
    choose({ names: entered.names });
    setProblem(entered.problem);
    return entered.left;
  }

  let field: HTMLInputElement | undefined;
  function addTyped(text = typed()): void {
    const rest = setTyped(add(text));
    if (field) field.value = rest;
    // What was refused stays to be changed, or typed over.
    field?.select();
    field?.scrollIntoView({ block: 'nearest' });
  }
  onMount(() => setTyped(field?.value ?? ''));

  /** A text field would run the lines of a list together. */
  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    addTyped(text);
  }

  function start(): void {
    if (typed()) addTyped();
    if (typed()) return;
    choose(deckChoice(chosen.deck()));
    const order = { names: names(), ...help(), deck: chosen.deck(), target: target() };
    tournamentStore.start({ ...order, format: format() });
  }

  return (
    <div class="panel">
      <div class="table-players">
        <Show when={names().length > 0}>
          <TermHeadings headings={[t.table.shown.heading, t.table.wait.heading, '']} />
        </Show>
        <AmongNames names={names()}>
          <For each={names()}>
            {(name, place) => (
              <div>
                <Mascot look={place()} />
                <DistinctName name={name} />
                <HelpTerms
                  hasEasierCards
                  hasWaits
                  name={name}
                  help={entrants()[place()] ?? { wait: 0, shown: 0 }}
                  size={sizeOf(chosen.deck())}
                  onChoose={(chosenHelp) => roster.chooseHelp(place(), chosenHelp)}
                />
                <button
                  class="button square"
                  type="button"
                  aria-label={fill(t.tournament.remove, { name })}
                  onClick={() => {
                    setProblem(undefined);
                    roster.remove(place());
                  }}
                >
                  <Icon name="minus" />
                </button>
              </div>
            )}
          </For>
        </AmongNames>
        <div>
          <input
            ref={(input) => (field = input)}
            class="field"
            type="text"
            dir="auto"
            autocomplete="off"
            enterkeyhint="enter"
            spellcheck={false}
            aria-label={t.tournament.name}
            placeholder={t.tournament.name}
            onInput={(event) => [setTyped(event.currentTarget.value), setProblem(undefined)]}
            onKeyDown={(event) => isPlainEnter(event) && addTyped()}
            onPaste={onPaste}
          />
          <button
            class="button square"
            type="button"
            aria-label={t.tournament.add}
            disabled={!mounted()}
            onClick={() => [addTyped(), field?.focus()]}
          >
            <Icon name="plus" />
          </button>
        </div>
        <Show when={isNameFull(typed().split(',').at(-1) ?? '')}>
          <p class="muted">{t.common.nameFull}</p>
        </Show>
        <Show when={problem()} keyed>
          {(found) => <Notice>{inWords(found)}</Notice>}
        </Show>
        <NameOffers known={known()} taken={names()} onTake={add} />
        <Show when={names().length > 0}>
          <p class="muted">
            {t.table.shown.help} {t.table.wait.help}
          </p>
        </Show>
      </div>
      <Choice
        name="format"
        legend={t.tournament.format}
        hideLegend
        options={FORMATS}
        value={format()}
        onChoose={(kind) => choose({ format: kind })}
      >
        {(kind) => (
          <>
            {t.tournament.formats[kind]}
            <small aria-hidden="true">{t.tournament.formatHints[kind]}</small>
          </>
        )}
      </Choice>
      <Show when={names().length >= FEWEST_PLAYERS && !obstacle()}>
        <p class="muted centred">
          <Changing text={fill(t.tournament.ties, { n: tieCountOf(format(), names().length) })} />
        </p>
      </Show>
      <GameOptions
        kind={kindFor(help())}
        seatCount={2}
        target={target()}
        chosen={chosen}
        onChoose={choose}
      >
        <Show
          when={obstacle()}
          fallback={
            <StartOrResume
              games={tournamentStore.games}
              start={t.words.start}
              resume={t.tournament.resume}
              question={(other) => ({
                ...t.tournament.replace,
                body: fill(t.tournament.replace.body, { names: withCommas(other.names) }),
              })}
              isLoading={chosen.isLoading()}
              onStart={start}
            />
          }
        >
          {(found) => (
            <div class="tournament-obstacle">
              <p role="status">
                <Changing text={inWords(found())} />
              </p>
              <button class="button primary" type="button" disabled>
                {t.words.start}
              </button>
            </div>
          )}
        </Show>
      </GameOptions>
    </div>
  );
}
