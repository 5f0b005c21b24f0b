import { createEffect, createMemo, createSignal, on, onMount, Show, type JSX } from 'solid-js';
import { deckAddress, takeStartFromAddress, useChosenDeck } from '#decks/address.ts';
import { DeckChoice, MakerLink } from '#decks/DeckChoice.tsx';
import type { DeckRecipe, OwnDeck } from '#decks/rules/recipe.ts';
import { languagesOf, SpokenLanguages } from '#decks/SpokenLanguages.tsx';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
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
import { courseFor, type KeptRound } from '#recognizer/practice/session.ts';
import { progress } from '#recognizer/records/progress.ts';
import { followDecks } from '#recognizer/practice/standing.ts';
import { isLearnt } from '#recognizer/rules/practice/memory.ts';
import { tallyOf } from '#recognizer/rules/practice/round.ts';
import { DEFAULT_NAME } from '#recognizer/rules/run.ts';
import { DueDecks } from './DueDecks.tsx';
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
    if (!game() && !chosen.isLoading()) afterPaint(() => void practiceStore.prepare(next, name));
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
