import { createEffect, createMemo, createSignal, on, onCleanup, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { FINISH_TUNE, playTune } from '#platform/sound.ts';
import { Changing } from '#ui/Changing.tsx';
import { Icon } from '#ui/Icon.tsx';
import { positionOf, type Game, type Position } from '#pad/rules/game.ts';
import {
  barredGuess,
  bendsRule,
  canGoOn,
  goOn,
  guessAndGoOn,
  guesser,
  isLastGuess,
  takeBack,
} from '#pad/rules/moves.ts';
import { dealerOf, guessOrder, rematchOf, roundCount } from '#pad/rules/table.ts';
import { addLayer } from '#platform/page/layers.ts';
import { makeMove, startGame } from '#pad/stores/session.ts';
import { plural } from '#i18n/format.ts';
import { itemAt } from '#lib/list.ts';
import { missingTricks, surplusOf } from '#pad/rules/round.ts';
import { Footer, MainButton, type Hint } from '../Frame.tsx';
import { beforeDiscarding, beforeNewGame, createConfirmation } from '../questions.tsx';
import { Numbers } from './Numbers.tsx';

/** The footer's hint. Most often it says why the main button is disabled. */
function hintFor(game: Game): Hint | undefined {
  const { stage, table, round } = positionOf(game);
  const nameOf = (player: number): string => itemAt(game.players, player).name;
  const missing = missingTricks(round, table);

  if (stage === 'final') return undefined;
  if (stage === 'deal')
    return { message: t.pad.game.first, name: nameOf(itemAt(guessOrder(table), 0)) };
  if (stage === 'results' && !canGoOn(game)) {
    const message = missing > 0 ? t.pad.game.missing : t.pad.game.tooMany;
    return { message: plural(message, Math.abs(missing)), tone: 'bad' };
  }
  if (bendsRule(game)) return { message: t.pad.game.bent };
  if (stage === 'results')
    return { message: missing ? t.pad.game.toNobody : t.pad.game.addsUp, tone: 'good' };
  if (stage === 'play') {
    const surplus = surplusOf(round, table);
    if (surplus === 0) return { message: t.pad.game.evenHint };
    return { message: surplus > 0 ? t.pad.game.overHint : t.pad.game.underHint };
  }

  if (game.correction) return { message: '' };
  if (!isLastGuess(game)) return { message: t.pad.game.howMany, tone: 'idle' };
  const barred = barredGuess(game);
  if (barred === undefined) return { message: t.pad.game.anything };
  const tone = canGoOn(game) ? undefined : 'bad';
  return { message: t.pad.game.forbidden, name: nameOf(dealerOf(table)), n: barred, tone };
}

/** Rematch appears where the last tap was, so it is disabled until the winner has been seen. */
const CELEBRATION_MS = 1500;

/** Moves the focus to the main button when the focused one is removed or disabled. */
function keepFocus(): void {
  if (document.activeElement?.matches('button:enabled')) return;
  const [main, step] = ['[data-next]:enabled', '[data-step]:enabled'].map((selector) =>
    document.querySelector<HTMLElement>(selector),
  );
  (main ?? step)?.focus({ preventScroll: true });
}

/** The game's footer: the main button, Take back, and the hint. */
export function Controls(props: { game: Game; position: Position }): JSX.Element {
  const [ask, Confirmation] = createConfirmation();
  const finishes = (): boolean =>
    props.position.stage === 'results' &&
    !props.game.correction &&
    props.position.table.number === roundCount(props.game);

  const isFinal = createMemo(() => props.position.stage === 'final');
  const [justEnded, setJustEnded] = createSignal(false);
  function celebrate(hasEnded: boolean): void {
    setJustEnded(hasEnded);
    const timer = setTimeout(() => setJustEnded(false), CELEBRATION_MS);
    onCleanup(() => clearTimeout(timer));
  }
  createEffect(on(isFinal, celebrate, { defer: true }));

  function label(): string {
    const { stage } = props.position;
    if (props.game.correction)
      return stage === 'guess' ? t.pad.correction.next : t.pad.correction.save;
    return finishes() ? t.pad.game.finish : t.pad.game.next[stage];
  }

  function press(): void {
    if (isFinal()) {
      const table = rematchOf(props.game);
      return ask(beforeNewGame(), () => void startGame(table));
    }
    if (finishes()) playTune(FINISH_TUNE);
    makeMove(goOn);
    keepFocus();
  }

  function guess(value: number): void {
    makeMove((game) => guessAndGoOn(game, value));
    keepFocus();
  }

  const written = (): number | undefined =>
    props.position.round.guesses[guesser(props.game) ?? -1] ?? undefined;

  const cancels = (): boolean => props.game.correction?.stage === 'guess';
  const cancel = (): void =>
    ask(beforeDiscarding(props.game, 'correction'), () =>
      makeMove((game) => ({ ...game, correction: undefined })),
    );
  const goBack = (): void => (cancels() ? cancel() : makeMove(takeBack));

  const isCorrecting = createMemo(() => Boolean(props.game.correction));
  createEffect(() => isCorrecting() && onCleanup(addLayer(cancel)));

  return (
    <>
      <Footer hint={hintFor(props.game)}>
        <Show when={props.position.turn !== undefined}>
          <Numbers
            cards={props.position.table.cards}
            chosen={written()}
            barred={barredGuess(props.game)}
            onGuess={guess}
          />
        </Show>
        {/* Only marked as disabled, so that it keeps the keyboard's focus. */}
        <button
          class="button pad-take-back"
          type="button"
          aria-disabled={takeBack(props.game) === props.game}
          onClick={goBack}
        >
          <Icon name={cancels() ? 'close' : 'undo'} />
          <Changing text={cancels() ? t.pad.correction.cancel : t.pad.game.takeBack} />
        </button>
        <MainButton
          label={label()}
          disabled={!isFinal() && !canGoOn(props.game)}
          quiet={props.position.turn !== undefined && written() === undefined}
          paused={justEnded()}
          onPress={press}
        />
      </Footer>
      <Confirmation />
    </>
  );
}
