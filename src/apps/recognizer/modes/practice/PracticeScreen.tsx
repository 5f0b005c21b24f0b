import {
  createEffect,
  createMemo,
  createSignal,
  For,
  on,
  onCleanup,
  Show,
  type JSX,
} from 'solid-js';
import type { SymbolId } from '../../../../art/catalogue.ts';
import { Drawing } from '../../../../art/Drawing.tsx';
import type { SymbolNames } from '../../../../art/messages/index.ts';
import { FINISH_TUNE, playTune } from '../../../../platform/sound.ts';
import { Confetti } from '../../../../ui/Confetti.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import type { PracticeMessages } from './messages/index.ts';
import type { BoardMessages } from '../../board/messages/index.ts';
import { allCards, pairFrom } from '../../rules/deal.ts';
import type { Press, Verdict } from '../../rules/press.ts';
import { dealOf, practiceStore, type Practice } from './store.ts';
import { SoloBoard } from '../../board/SoloBoard.tsx';
import { Progress } from '../../board/screen/Progress.tsx';
import '../../board/screen/Screen.css';
import './PracticeScreen.css';

export interface PracticeProps {
  t: PracticeMessages;
  board: BoardMessages;
  names: SymbolNames;
}

const HINT_AFTER_MS = 10_000;
/** Left for longer, a found symbol reads as the one to press next. */
const NAMED_FOR_MS = 4000;

export function PracticeScreen(props: PracticeProps & { practice: Practice }): JSX.Element {
  const seed = createMemo(() => props.practice.seed);
  const dealt = createMemo(on(seed, () => dealOf(props.practice)));
  const cards = createMemo(() => allCards(dealt()));
  const answer = (): SymbolId | undefined => dealt().answers[props.practice.matches];
  const found = (): SymbolId | undefined => dealt().answers[props.practice.matches - 1];

  const [hint, setHint] = createSignal<'early' | 'offered' | 'shown'>('early');
  const [isFresh, setFresh] = createSignal(false);
  createEffect(
    on(answer, () => {
      setHint('early');
      setFresh(true);
      const naming = setTimeout(() => setFresh(false), NAMED_FOR_MS);
      const waiting = setTimeout(() => setHint('offered'), HINT_AFTER_MS);
      onCleanup(() => [naming, waiting].forEach(clearTimeout));
    }),
  );

  function onPress(press: Press): Verdict | undefined {
    const isLast = props.practice.matches === dealt().answers.length - 1;
    const verdict = practiceStore.press(press);
    if (isLast && verdict === 'match') playTune(FINISH_TUNE);
    return verdict;
  }

  const leavePractice = (): void => void practiceStore.games.close();

  return (
    <main class="screen game practice" translate="no">
      <h1 class="visually-hidden">{props.t.title}</h1>
      <button
        class="button square leave"
        type="button"
        aria-label={props.t.leave}
        onClick={leavePractice}
      >
        <Icon name="close" />
      </button>
      <div class="gauge">
        <p class="found on-discs" role="status">
          <Show when={isFresh() && found()} fallback={<span>{props.t.find}</span>}>
            {(id) => (
              <>
                <Drawing id={id()} />
                <b>{props.names[id()]}</b>
                <Icon name="check" />
              </>
            )}
          </Show>
        </p>
        <Progress
          label={props.t.found}
          done={props.practice.matches}
          total={dealt().answers.length}
        />
      </div>
      <button
        class="button ask-hint"
        type="button"
        disabled={hint() === 'early'}
        onClick={() => setHint('shown')}
      >
        {props.t.hint}
      </button>
      <SoloBoard
        t={props.board}
        names={props.names}
        pair={pairFrom(cards(), props.practice.matches)}
        playable={answer() !== undefined}
        progress={(props.practice.matches + 1) / dealt().answers.length}
        hint={hint() === 'shown' ? answer() : undefined}
        onPress={onPress}
      />
      <Show when={!answer()}>
        <Confetti />
        <Dialog title={props.t.allFound} onDismiss={leavePractice}>
          <ul class="finds on-discs" tabindex="-1" autofocus>
            <For each={[...new Set(dealt().answers)]}>
              {(id) => (
                <li>
                  <Drawing id={id} />
                  {props.names[id]}
                </li>
              )}
            </For>
          </ul>
          <div class="row interrupts">
            <button class="button" type="button" onClick={leavePractice}>
              {props.t.done}
            </button>
            <button
              class="button primary"
              type="button"
              onClick={() => practiceStore.start(props.practice.symbols)}
            >
              {props.t.again}
            </button>
          </div>
        </Dialog>
      </Show>
    </main>
  );
}
