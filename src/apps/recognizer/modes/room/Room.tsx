import {
  createMemo,
  createSignal,
  Match,
  onCleanup,
  Show,
  Switch,
  untrack,
  type JSX,
} from 'solid-js';
import { keepAwake } from '../../../../platform/awake.ts';
import { Notice } from '../../../../ui/Notice.tsx';
import { memberIn } from '../../rules/room/picture.ts';
import { Ending } from './ending/Ending.tsx';
import { Frame } from './Frame.tsx';
import { Game } from './game/Game.tsx';
import { Lobby } from './lobby/Lobby.tsx';
import type { RoomProps } from './props.ts';
import './Room.css';

/** The screen for the moment that a room is at. */
export function Room(props: RoomProps): JSX.Element {
  onCleanup(keepAwake());

  /** A newcomer starts in the lobby, not on the podium of a game that they never saw. */
  function missedResult(): number | undefined {
    const { id, view } = props.room;
    const tookPart =
      memberIn(props.room, id)?.isDisplay || view.result?.placings.some((row) => row.id === id);
    return tookPart ? undefined : view.result?.number;
  }
  const [dismissed, setDismissed] = createSignal(untrack(missedResult));
  const result = createMemo(() => {
    const { showsResult, result } = props.room.view;
    return showsResult && result?.number !== dismissed() ? result : null;
  });
  const gameNumber = createMemo(() => props.room.view.game?.number);

  return (
    <>
      <Switch
        fallback={
          <Frame texts={props.texts}>
            <Lobby {...props} />
          </Frame>
        }
      >
        <Match when={gameNumber()} keyed>
          <Show when={props.room.view.game}>{(game) => <Game {...props} opening={game()} />}</Show>
        </Match>
        <Match when={result()}>
          {(shown) => (
            <Ending {...props} result={shown()} onDismiss={() => setDismissed(shown().number)} />
          )}
        </Match>
      </Switch>
      <aside class="room-trouble" aria-label={props.texts.t.title}>
        <Show when={props.room.isLost}>
          <Notice>{props.texts.t.lost}</Notice>
        </Show>
        <Show when={props.room.objection} keyed>
          {(reason) => <Notice>{props.texts.t.objections[reason]}</Notice>}
        </Show>
      </aside>
    </>
  );
}
