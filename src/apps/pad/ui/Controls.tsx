import { createEffect, createMemo, createSignal, on, onCleanup, type JSX } from 'solid-js';
import { plural } from '../../../i18n/text.ts';
import { itemAt } from '../../../lib/list.ts';
import { FINISH_TUNE, playTune } from '../../../platform/sound.ts';
import { Icon } from '../../../ui/Icon.tsx';
import type { Game, Spot } from '../rules/game.ts';
import { dealerOf, guesserOf, missingTricks, roundsFor, surplusOf } from '../rules/round.ts';
import { barredGuess, canGoOn, goOn, isLastGuess, takeBack } from '../rules/moves.ts';
import { makeMove, rematch } from '../stores/moves.ts';
import './Controls.css';
import { Footer, type Hint } from './Frame.tsx';
import { MainButton } from './MainButton.tsx';
import { useTexts } from './texts.ts';
import { about } from './wording.tsx';

// Rematch appears under the finger that finished the game, and cannot be taken back.
const REMATCH_GUARD_MS = 1500;

/** The game's footer: the way on, the way back, and what stands in the way. */
export function Controls(props: { game: Game; spot: Spot }): JSX.Element {
  const { locale, t } = useTexts();
  const seats = (): number => props.game.players.length;
  const nameAt = (seat: number): string => itemAt(props.game.players, seat).name;
  const finishes = (): boolean =>
    props.spot.stage === 'results' &&
    !props.game.correction &&
    props.spot.number === roundsFor(seats());

  const isFinal = createMemo(() => props.spot.stage === 'final');
  const [justEnded, setJustEnded] = createSignal(false);
  function guardRematch(hasEnded: boolean): void {
    setJustEnded(hasEnded);
    const timer = setTimeout(() => setJustEnded(false), REMATCH_GUARD_MS);
    onCleanup(() => clearTimeout(timer));
  }
  createEffect(on(isFinal, guardRematch, { defer: true }));

  function guessHint({ number }: Spot): Hint {
    if (!isLastGuess(props.game)) return { text: t.game.howMany };
    const barred = barredGuess(props.game);
    if (barred === undefined) return { text: t.game.anything };
    const text = about(t.game.forbidden, nameAt(dealerOf(number, seats())), barred);
    return { text, tone: canGoOn(props.game) ? undefined : 'bad' };
  }

  function playHint({ round, number }: Spot): Hint {
    const surplus = surplusOf(round, number);
    if (surplus === 0) return { text: t.game.evenHint };
    return { text: surplus > 0 ? t.game.overHint : t.game.underHint };
  }

  function resultsHint({ round, number }: Spot): Hint {
    const missing = missingTricks(round, number);
    if (canGoOn(props.game))
      return { text: missing ? t.game.toNobody : t.game.addsUp, tone: 'good' };
    const message = missing > 0 ? t.game.missing : t.game.tooMany;
    return { text: plural(locale, message, Math.abs(missing)), tone: 'bad' };
  }

  const hints: Record<Spot['stage'], (spot: Spot) => Hint | undefined> = {
    deal: ({ number }) => ({ text: about(t.game.first, nameAt(guesserOf(number, seats(), 0))) }),
    guess: guessHint,
    play: playHint,
    results: resultsHint,
    final: () => undefined,
  };

  function label(): string {
    const { stage } = props.spot;
    if (props.game.correction) return stage === 'guess' ? t.correction.next : t.correction.save;
    return finishes() ? t.game.finish : t.game.next[stage];
  }

  function press(): void {
    if (isFinal()) return rematch(props.game);
    if (finishes()) playTune(FINISH_TUNE);
    makeMove(props.game, goOn);
    // A disabled button drops the keyboard's focus: it goes to where the entry can be mended.
    if (!canGoOn(props.game)) {
      document.querySelector<HTMLElement>('[data-step]:enabled')?.focus({ preventScroll: true });
    }
  }

  const cancels = (): boolean => props.game.correction?.stage === 'guess';

  return (
    <Footer hint={hints[props.spot.stage](props.spot)}>
      {/* Only marked as disabled, so that it keeps the keyboard's focus. */}
      <button
        class="button take-back"
        classList={{ undo: !cancels() }}
        type="button"
        aria-disabled={takeBack(props.game) === props.game}
        onClick={() => makeMove(props.game, takeBack)}
      >
        <Icon name={cancels() ? 'close' : 'restart'} />
        {cancels() ? t.correction.cancel : t.game.takeBack}
      </button>
      <MainButton
        disabled={!isFinal() && !canGoOn(props.game)}
        resting={justEnded()}
        onPress={press}
      >
        {label()}
      </MainButton>
    </Footer>
  );
}
