import { Show, type JSX } from 'solid-js';
import { formatDate } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { isUnderWay, type Game } from '#pad/rules/game.ts';
import { kindOf } from '#pad/rules/kind.ts';
import { startCorrection } from '#pad/rules/moves.ts';
import { endGame, makeMove } from '#pad/stores/session.ts';
import { Overlay } from '../Overlay.tsx';
import { beforeDiscarding, beforeEnding, createConfirmation } from '../questions.tsx';
import { kindLabel } from '../wording.ts';
import './Scores.css';
import { ScoreTable } from './ScoreTable.tsx';

/** The score table over the game, with the ways to correct a round and to end early. */
export function Scores(props: { game: Game; onClose: () => void }): JSX.Element {
  const [ask, Confirmation] = createConfirmation();

  function correct(number: number): void {
    const isOpen = props.game.correction?.number === number;
    const question = isOpen ? undefined : beforeDiscarding(props.game, 'correction');
    const { onClose } = props;
    ask(question, () => {
      makeMove((game) => startCorrection(game, number));
      onClose();
    });
  }

  function end(): void {
    props.onClose();
    void endGame();
  }

  return (
    <Overlay
      title={t.pad.scores.title}
      mark="sheet"
      onDismiss={props.onClose}
      tools={
        <>
          <span class="pad-printed-date">
            {kindLabel(kindOf(props.game))} · {formatDate(props.game.startedAt)}
          </span>
          <button class="button" type="button" onClick={() => print()}>
            {t.pad.scores.print}
          </button>
        </>
      }
    >
      <div class="pad-scores">
        <ScoreTable sheet={props.game} onCorrect={correct} />
      </div>
      <div class="pad-bar bottom pad-scores-foot">
        <p>{t.pad.scores.hint}</p>
        <Show when={isUnderWay(props.game)}>
          <button class="button" type="button" onClick={() => ask(beforeEnding(props.game), end)}>
            {t.pad.scores.end}
          </button>
        </Show>
      </div>
      <Confirmation />
    </Overlay>
  );
}
