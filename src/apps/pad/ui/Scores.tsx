import { createSignal, Show, type JSX } from 'solid-js';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { endEarly, isOver, type Game } from '../rules/game.ts';
import { startCorrection } from '../rules/moves.ts';
import { makeMove } from '../stores/moves.ts';
import { Blank } from './Blank.tsx';
import './Scores.css';
import { ScoreTable } from './ScoreTable.tsx';
import { useTexts } from './texts.ts';

/** The score table over the game, with the ways to correct a round and to end early. */
export function Scores(props: { game: Game; onClose: () => void }): JSX.Element {
  const { t } = useTexts();
  const [ending, setEnding] = createSignal(false);

  function correct(number: number): void {
    makeMove(props.game, (game) => startCorrection(game, number));
    props.onClose();
  }

  function end(): void {
    makeMove(props.game, endEarly);
    props.onClose();
  }

  return (
    <>
      <Dialog title={t.scores.title} onDismiss={props.onClose}>
        <Show
          when={props.game.rounds.length > 0}
          fallback={
            <>
              <Blank />
              <p class="centred">{t.scores.empty}</p>
            </>
          }
        >
          <ScoreTable sheet={props.game} onCorrect={correct} />
          <p class="muted">
            {t.scores.key} {t.scores.hint}
          </p>
        </Show>
        <div class="row">
          <Show when={!isOver(props.game)}>
            <button class="button" type="button" onClick={() => setEnding(true)}>
              {t.scores.end}
            </button>
          </Show>
          <button class="button primary" type="button" onClick={() => props.onClose()}>
            {t.scores.close}
          </button>
        </div>
      </Dialog>
      <Show when={ending()}>
        <Confirm question={t.ending} onYes={end} onClose={() => setEnding(false)} />
      </Show>
    </>
  );
}
