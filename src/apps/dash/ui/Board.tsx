import { createMemo, Index, onCleanup, onMount, type JSX } from 'solid-js';
import type { Faces } from '#decks/faces.tsx';
import { t } from '#i18n/texts.ts';
import { listenForPresses } from '#platform/input/press.ts';
import type { Game } from '../rules/game.ts';
import { linesOf } from '../rules/shape.ts';
import { pressCard } from '../stores/game.ts';
import { Tile } from './Tile.tsx';
import './Board.css';

/** The cards of one round. Each round needs a board of its own. */
export function Board(props: { game: Game; faces: Faces }): JSX.Element {
  const count = createMemo(() => props.game.round.cards.length);
  const hasWords = createMemo(() =>
    props.game.round.cards.some((face) => face.type === 'item' && face.words),
  );
  const lines = createMemo(() => linesOf(count()));
  const across = (): number => Math.max(...lines().map((line) => line.length));

  const listen = (board: HTMLElement): void => {
    onCleanup(
      listenForPresses(board, '[data-tile]', ({ target }) =>
        pressCard(Number(target.getAttribute('value'))),
      ),
    );
    onMount(() => board.querySelector('button')?.focus());
  };

  return (
    <div
      ref={listen}
      class="board-space"
      role="group"
      aria-label={t.dash.play.board}
      inert={props.game.phase === 'over'}
      data-rapid
    >
      <div
        class="dash-board"
        classList={{ 'with-words': hasWords() }}
        style={{ '--across': across(), '--lines': lines().length }}
      >
        <Index each={lines()}>
          {(line) => (
            <div class="line">
              <Index each={line()}>
                {(place) => (
                  <Tile
                    round={props.game.round}
                    turns={props.game.turns}
                    faces={props.faces}
                    place={place()}
                  />
                )}
              </Index>
            </div>
          )}
        </Index>
      </div>
    </div>
  );
}
