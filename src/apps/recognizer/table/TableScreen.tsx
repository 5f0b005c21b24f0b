import { createMemo, createSignal, on, Show, type JSX } from 'solid-js';
import type { Question } from '#ui/Confirm.tsx';
import { AmongNames } from '#ui/DistinctName.tsx';
import { useBoardReady } from '../board/Board.tsx';
import { AskButton } from '../board/screen/AskButton.tsx';
import { useFaces } from '#decks/any-deck.tsx';
import { GAMES } from '../rules/games/list.ts';
import { isFinished, type TableGame } from '../rules/table-game.ts';
import { arrange, shapeOf, type Arrangement } from './arrangement.ts';
import type { Size } from './boxes.ts';
import { Ending } from './Ending.tsx';
import type { Player } from './players.ts';
import { followSize, hasTouch } from './screen.ts';
import type { OnProgress } from './session.ts';
import { lyingAt } from './Place.tsx';
import './TableScreen.css';
import { Tabletop } from './Tabletop.tsx';

interface Props {
  /** The mode's section of the messages. */
  texts: { title: string; leave: Question & { label: string } };
  game: TableGame;
  /** By seat. */
  players: Player[];
  /** By seat, for the ending: the games won in this sitting. */
  wins?: number[];
  /** The score that a team has to beat, from before this game. */
  best?: number;
  onProgress: OnProgress;
  onLeave: () => void;
  /** The ways on from the ending. */
  children: JSX.Element;
}

/** A game on one device, from its countdown to its ending, on the whole screen. */
export function TableScreen(props: Props): JSX.Element {
  const ready = useBoardReady();
  const faces = useFaces(() => props.game.deck);
  const [size, setSize] = createSignal<Size>();
  const gameId = createMemo(() => `${props.game.startedAt} ${props.game.seed}`);
  const isOver = createMemo(() => isFinished(props.game));
  const names = createMemo(() => props.players.map(({ name }) => name));
  const [isAsking, setAsking] = createSignal(false);

  // Not from the game itself, which changes with every point.
  const shape = createMemo(
    on(gameId, () => shapeOf(GAMES[props.game.kind], props.game, hasTouch())),
  );
  const arrangement = createMemo((): Arrangement | undefined => {
    const area = size();
    return area && arrange(area, shape());
  });

  return (
    <main
      ref={(screen) => followSize(screen, setSize)}
      class="screen tabletop"
      style={{ '--table-card': `${arrangement()?.cardPx ?? 0}px`, '--scale': arrangement()?.scale }}
      translate="no"
    >
      <h1 class="visually-hidden">{props.texts.title}</h1>
      <Show when={ready() && arrangement()}>
        {(laid) => (
          <Show when={faces()}>
            {(shown) => (
              <Show when={gameId()} keyed>
                <AmongNames names={names()}>
                  <Tabletop
                    game={props.game}
                    players={props.players}
                    faces={shown()}
                    arrangement={laid()}
                    best={props.best}
                    isPaused={isAsking()}
                    onProgress={props.onProgress}
                  />
                </AmongNames>
                <Show
                  when={isOver()}
                  fallback={
                    <div
                      class="tabletop-piece tabletop-leave unmirrored"
                      style={lyingAt(laid().leave)}
                    >
                      <AskButton
                        kind="leave"
                        question={props.texts.leave}
                        onYes={props.onLeave}
                        onAsking={setAsking}
                      />
                    </div>
                  }
                >
                  <Ending
                    game={props.game}
                    players={props.players}
                    wins={props.wins}
                    best={props.best}
                    seats={laid().seats}
                  >
                    {props.children}
                  </Ending>
                </Show>
              </Show>
            )}
          </Show>
        )}
      </Show>
    </main>
  );
}
