import {
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  onMount,
  Show,
  untrack,
  type JSX,
} from 'solid-js';
import type { Faces } from '#decks/faces.tsx';
import { t } from '#i18n/texts.ts';
import { yieldToBrowser } from '#platform/page/lifecycle.ts';
import { FINISH_TUNE, playTune } from '#platform/sound.ts';
import { keepSpeechReady, speak } from '#platform/speech.ts';
import { Icon } from '#ui/Icon.tsx';
import { Progress } from '../board/screen/Progress.tsx';
import '../board/screen/Screen.css';
import { SoloBoard } from '../board/SoloBoard.tsx';
import type { Card } from '../rules/deal.ts';
import { answerOf, courseOf, tallyOf, type Course } from '../rules/practice/round.ts';
import type { Press, Verdict } from '../rules/press.ts';
import { Find, spokenFor } from './Find.tsx';
import { HintButton } from './HintButton.tsx';
import { pairsOf } from './pairs.ts';
import './RoundScreen.css';
import { courseFor, type KeptRound, type RoundSession } from './session.ts';

interface Props {
  round: KeptRound;
  /** Drawn, for a round that has not begun. */
  unseen?: boolean;
  session: RoundSession;
  faces: Faces;
  title: string;
  onLeave: () => void;
  /** The ending. It is made once the round is over. */
  children: JSX.Element;
}

/** If a found symbol is shown for longer, players take it for the one to press next. */
const NAMED_FOR_MS = 4000;
/** The next card is drawn while the player searches, once the last one has slid into place. */
const DRAWN_AHEAD_AFTER_MS = 150;

/** A round of practice, from its first pair to its ending. The next round needs a new one. */
export function RoundScreen(props: Props): JSX.Element {
  const matches = createMemo(() => props.round.matches);
  const course = createMemo(on(matches, () => (props.unseen ? courseOf : courseFor)(props.round)));
  const isShown = createMemo(() => !props.unseen);
  const tally = createMemo(() => tallyOf(props.round, course()));
  const answer = createMemo(() => answerOf(course()));
  const pairOf = pairsOf(untrack(() => props.round));
  const pair = createMemo(() => pairOf(course()));
  /** The course once the pair on show has been found. */
  const ahead = (): Course => courseOf({ ...props.round, matches: matches() + 1 }, course());
  const isLast = (): boolean => course().open.length === 1 && !answerOf(ahead());

  const [wrongPicks, setWrongPicks] = createSignal(0);
  const [isHinted, setHinted] = createSignal(false);
  // The cards come first. The find's name and the hint's bulb follow in a task of their own.
  const [settled, setSettled] = createSignal(untrack(course));
  onMount(keepSpeechReady);
  createEffect(
    on([course, isShown], ([now]) => {
      props.session.notePairShown();
      setWrongPicks(0);
      setHinted(false);
      void yieldToBrowser().then(() => setSettled(now));
    }),
  );

  const [found, setFound] = createSignal<string>();
  createEffect(() => {
    const { cards, matches } = settled();
    setFound(cards[matches - 1]?.answer);
    const naming = setTimeout(() => setFound(undefined), NAMED_FOR_MS);
    onCleanup(() => clearTimeout(naming));
  });

  const [expected, setExpected] = createSignal<Card>();
  createEffect(() => {
    if (!isShown()) return;
    const [round, now] = [props.round, course()];
    const drawing = setTimeout(() => {
      setExpected(pairOf(courseOf({ ...round, matches: now.matches + 1 }, now)).next);
    }, DRAWN_AHEAD_AFTER_MS);
    onCleanup(() => clearTimeout(drawing));
  });

  function onPress(press: Press): Verdict | undefined {
    const ends = isLast();
    const verdict = props.session.press(press);
    if (verdict === 'wrong') setWrongPicks((count) => count + 1);
    if (verdict === 'match') speak(spokenFor(props.round.deck, press.symbol));
    if (verdict === 'match' && ends) playTune(FINISH_TUNE);
    return verdict;
  }

  function takeHint(): void {
    props.session.takeHint();
    setHinted(true);
  }

  return (
    <main
      class="screen game practice"
      classList={{ 'is-over': !answer(), 'is-unseen': !isShown() }}
      translate="no"
    >
      <h1 class="visually-hidden">{props.title}</h1>
      <button
        class="button square leave"
        type="button"
        aria-label={t.practice.leave}
        onClick={() => props.onLeave()}
      >
        <Icon name="close" />
      </button>
      <div class="gauge">
        <Progress label={t.practice.found} done={tally().done} total={tally().total} />
      </div>
      <HintButton
        answer={isShown() ? answerOf(settled()) : undefined}
        wrongPicks={wrongPicks()}
        isUsed={isHinted()}
        onAsk={takeHint}
      />
      <p class="found" role="status">
        <Show when={found()} keyed fallback={<span class="found-task">{t.practice.find}</span>}>
          {(id) => <Find id={id} deck={props.round.deck} faces={props.faces} />}
        </Show>
      </p>
      <SoloBoard
        faces={props.faces}
        pair={pair()}
        expected={expected()}
        playable={isShown() && answer() !== undefined}
        unseen={!isShown()}
        progress={!answer() || isLast() ? 1 : tally().done / tally().total}
        hint={isHinted() ? answer() : undefined}
        onPress={onPress}
      />
      <Show when={!answer()}>{props.children}</Show>
    </main>
  );
}
