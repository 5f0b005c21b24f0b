import { createEffect, createMemo, createSignal, For, on, onMount, Show, type JSX } from 'solid-js';
import { deckAddress, startHref, takeStartFromAddress, useChosenDeck } from '#decks/address.ts';
import { DeckChoice, MakerLink } from '#decks/DeckChoice.tsx';
import type { DeckRecipe, OwnDeck } from '#decks/rules/recipe.ts';
import { languagesOf, SpokenLanguages } from '#decks/SpokenLanguages.tsx';
import { fill, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { nameKey } from '#lib/name.ts';
import { afterPaint } from '#platform/page/lifecycle.ts';
import { preferences } from '#platform/preferences.ts';
import type { Question } from '#ui/Confirm.tsx';
import { StartOrResume } from '#ui/StartOrResume.tsx';
import { useSaved, useStore } from '#ui/store.ts';
import { SampleCard } from '#recognizer/cards/SampleCard.tsx';
import { KeepLinkedDeck } from '#recognizer/maker/KeepDeck.tsx';
import { choices, choose, playerNow } from '#recognizer/player/choices.ts';
import { NameField } from '#recognizer/player/NameField.tsx';
import { DeckStanding } from '#recognizer/practice/DeckStanding.tsx';
import { courseFor, prepareRound, type KeptRound } from '#recognizer/practice/session.ts';
import { today } from '#recognizer/records/due.ts';
import { progress } from '#recognizer/records/progress.ts';
import { followDecks } from '#recognizer/practice/standing.ts';
import { isDue, isLearnt } from '#recognizer/rules/practice/memory.ts';
import { tallyOf } from '#recognizer/rules/practice/round.ts';
import { DEFAULT_NAME } from '#recognizer/rules/run.ts';
import './PracticeSetup.css';
import {
  lacksLanguages,
  practiceChoices,
  practiceStore,
  rememberDeck,
  rememberLanguages,
  USUAL_DECK,
  withLanguages,
} from './store.ts';

/** The player's other decks that have items due, the last practised first. Each starts at a press. */
function DueDecks(props: { except: string }): JSX.Element {
  const all = useStore(progress.$all, undefined);
  const chosen = useSaved(choices);
  const due = createMemo(() => {
    const [now, player] = [today(), nameKey(chosen().name || DEFAULT_NAME)];
    return (all() ?? []).toReversed().flatMap(({ name, address, title, memories }) => {
      const count = memories.filter((memory) => isDue(memory, now)).length;
      const isOffered = address && address !== props.except && nameKey(name) === player;
      return isOffered && count > 0 ? { address, title, count } : [];
    });
  });
  return (
    <Show when={due().length > 0}>
      <nav class="due-decks" aria-label={t.practice.dueDecks}>
        <For each={due()}>
          {({ address, title, count }) => (
            <a class="button resume" href={startHref('practice/', address)}>
              <bdi translate="no">{title}</bdi>{' '}
              <b class="due-badge">{plural(t.learning.due, count)}</b>
            </a>
          )}
        </For>
      </nav>
    </Show>
  );
}

/** Whose progress it is, and how that stands. The name is the menu's too. */
function Learner(props: { deck: OwnDeck }): JSX.Element {
  const all = useStore(progress.$all, undefined);
  const chosen = useSaved(choices);
  const known = createMemo(() => [
    ...new Set(
      all()
        ?.map(({ name }) => name)
        .reverse(),
    ),
  ]);
  return (
    <>
      <NameField
        label={t.practice.name}
        name={chosen().name}
        known={known()}
        onName={(name) => choose({ name })}
      />
      <DeckStanding deck={props.deck} />
    </>
  );
}

function question(round: KeptRound): Question {
  const { done, total } = tallyOf(round, courseFor(round));
  return { ...t.practice.replace, body: fill(t.practice.replace.body, { done, total }) };
}

export function PracticeSetup(): JSX.Element {
  const chosen = useChosenDeck(USUAL_DECK, () => practiceChoices.read().deck);
  const settings = useSaved(preferences);
  const remembered = useSaved(practiceChoices);
  const player = useSaved(choices);
  const game = useStore(practiceStore.games.$game, undefined);
  const [languages, setLanguages] = createSignal<string[]>();

  const deck = createMemo(() => withLanguages(chosen.deck(), remembered()));
  const deckIf = (fits: (deck: DeckRecipe) => deck is OwnDeck): OwnDeck | undefined =>
    [deck()].find(fits);
  /** The deck, if it would be spoken and nobody has yet said in which languages. */
  const unspoken = (): OwnDeck | undefined =>
    settings().sound ? deckIf(lacksLanguages) : undefined;

  function onChoose(deck: DeckRecipe): void {
    setLanguages(undefined);
    chosen.choose(deck);
    rememberDeck(deck);
  }

  function start(): void {
    const asked = unspoken();
    const spoken = asked && { ...asked, languages: languages() ?? languagesOf(asked) };
    if (spoken) rememberLanguages(spoken, spoken.languages);
    void practiceStore.start(spoken ?? deck(), playerNow());
  }

  onMount(() => void followDecks());
  createEffect(() => {
    const [next, name] = [deck(), player().name || DEFAULT_NAME];
    if (!game() && !chosen.isLoading()) afterPaint(() => void (game() || prepareRound(next, name)));
  });
  createEffect(
    on(chosen.isKnown, (isKnown) => {
      if (isKnown && takeStartFromAddress() && !chosen.refusal() && !unspoken())
        void practiceStore.startOrResume(deck(), playerNow());
    }),
  );

  return (
    <div class="panel practice-setup">
      <Show when={!game()}>
        <DueDecks except={deckAddress(deck())} />
      </Show>
      <div class="stack">
        <Show when={!deckIf(isLearnt)}>
          <p class="centred">{t.practice.pitch}</p>
        </Show>
        <DeckChoice
          Sample={SampleCard}
          value={chosen.deck()}
          refusal={chosen.refusal()}
          onChoose={onChoose}
        />
      </div>
      <div class="stack">
        <Show when={unspoken()}>
          {(own) => (
            <SpokenLanguages deck={{ ...own(), languages: languages() }} onChoose={setLanguages} />
          )}
        </Show>
        <Show when={!game() && deckIf(isLearnt)}>{(own) => <Learner deck={own()} />}</Show>
        <StartOrResume
          games={practiceStore.games}
          start={t.words.start}
          resume={t.practice.resume}
          question={question}
          isLoading={chosen.isLoading()}
          onStart={start}
        />
        <KeepLinkedDeck />
        <MakerLink />
      </div>
    </div>
  );
}
