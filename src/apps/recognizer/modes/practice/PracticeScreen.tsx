import { createEffect, createMemo, createSignal, on, onCleanup, Show, type JSX } from 'solid-js';
import { FINISH_TUNE, playTune } from '../../../../platform/sound.ts';
import { speak } from '../../../../platform/speech.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import type { BoardMessages } from '../../board/messages/index.ts';
import { Progress } from '../../board/screen/Progress.tsx';
import '../../board/screen/Screen.css';
import { SoloBoard } from '../../board/SoloBoard.tsx';
import type { Faces } from '../../decks/faces.tsx';
import type { DeckTexts } from '../../decks/messages/index.ts';
import { allCards, pairFrom } from '../../rules/deal.ts';
import type { Press, Verdict } from '../../rules/press.ts';
import { Find } from './Find.tsx';
import { HintButton } from './HintButton.tsx';
import type { PracticeMessages } from './messages/index.ts';
import { PracticeEnd } from './PracticeEnd.tsx';
import './PracticeScreen.css';
import { spokenFor } from './spoken.ts';
import { dealOf, practiceStore, type Practice } from './store.ts';

export interface PracticeProps {
  t: PracticeMessages;
  board: BoardMessages;
  decks: DeckTexts;
}

/** Left for longer, a found symbol reads as the one to press next. */
const NAMED_FOR_MS = 4000;

export function PracticeScreen(
  props: PracticeProps & { practice: Practice; faces: Faces },
): JSX.Element {
  const seed = createMemo(() => props.practice.seed);
  const dealt = createMemo(on(seed, () => dealOf(props.practice)));
  const matches = createMemo(() => props.practice.matches);
  const total = (): number => dealt().answers.length;
  const answer = (): string | undefined => dealt().answers[matches()];
  const cards = createMemo(() => allCards(dealt()));

  const [wrongPicks, setWrongPicks] = createSignal(0);
  const [isHinted, setHinted] = createSignal(false);
  const [found, setFound] = createSignal<string>();
  createEffect(
    on([dealt, matches], () => {
      setWrongPicks(0);
      setHinted(false);
      setFound(dealt().answers[matches() - 1]);
      const naming = setTimeout(() => setFound(undefined), NAMED_FOR_MS);
      onCleanup(() => clearTimeout(naming));
    }),
  );

  function onPress(press: Press): Verdict | undefined {
    const isLast = matches() === total() - 1;
    const verdict = practiceStore.press(press);
    if (verdict === 'wrong') setWrongPicks((count) => count + 1);
    if (verdict === 'match') speak(spokenFor(props.practice.deck, press.symbol, props.decks));
    if (verdict === 'match' && isLast) playTune(FINISH_TUNE);
    return verdict;
  }

  const leave = (): void => void practiceStore.games.close();

  return (
    <main class="screen game practice" classList={{ 'is-over': !answer() }} translate="no">
      <h1 class="visually-hidden">{props.t.title}</h1>
      <button class="button square leave" type="button" aria-label={props.t.leave} onClick={leave}>
        <Icon name="close" />
      </button>
      <div class="gauge">
        <Progress label={props.t.found} done={matches()} total={total()} />
      </div>
      <HintButton
        label={props.t.hint}
        answer={answer()}
        wrongPicks={wrongPicks()}
        isUsed={isHinted()}
        onAsk={() => setHinted(true)}
      />
      <p class="found" role="status">
        <Show when={found()} keyed fallback={<span class="found-task">{props.t.find}</span>}>
          {(id) => <Find id={id} deck={props.practice.deck} faces={props.faces} />}
        </Show>
      </p>
      <SoloBoard
        t={props.board}
        faces={props.faces}
        pair={pairFrom(cards(), matches())}
        playable={answer() !== undefined}
        progress={(matches() + 1) / total()}
        hint={isHinted() ? answer() : undefined}
        onPress={onPress}
      />
      <Show when={!answer()}>
        <PracticeEnd
          t={props.t}
          deck={props.practice.deck}
          faces={props.faces}
          found={[...new Set(dealt().answers)]}
          onLeave={leave}
          onAgain={() => practiceStore.start(props.practice.deck)}
        />
      </Show>
    </main>
  );
}
