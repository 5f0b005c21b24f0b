import { createEffect, createMemo, on, Show, untrack, type JSX } from 'solid-js';
import { FINISH_TUNE, playTune } from '../../../../../platform/sound.ts';
import { AskButton } from '../../../board/screen/AskButton.tsx';
import '../../../board/screen/Screen.css';
import { facesOf } from '../../../decks/any-deck.tsx';
import { isHost, ownLane, runnersIn } from '../../../rules/room/picture.ts';
import type { GameView } from '../../../rules/room/protocol.ts';
import type { RoomProps } from '../props.ts';
import { EndButton } from './EndButton.tsx';
import './Game.css';
import { Playing } from './Playing.tsx';
import { useGame } from './use-game.ts';
import { Watching } from './Watching.tsx';

/** One game, from its countdown to its last point: on the board, or from the side. */
export function Game(props: RoomProps & { opening: GameView }): JSX.Element {
  const { setup } = untrack(() => props.room);
  const faces = untrack(() => facesOf(setup.deck, props.texts.decks));
  const live = useGame(
    props,
    untrack(() => props.opening),
  );
  const runners = createMemo(() => runnersIn(props.room));
  const isPlayer = untrack(() => !!ownLane(props.room));
  const hasFinished = createMemo(() => setup.kind === 'race' && live.isDone());
  createEffect(on(hasFinished, () => playTune(FINISH_TUNE), { defer: true }));

  return (
    <main class="screen game room-game" classList={{ [`room-${setup.kind}`]: true }} translate="no">
      <h1 class="visually-hidden">{props.texts.t.setup[setup.kind].name}</h1>
      <AskButton kind="leave" t={props.texts.t.leave} onYes={props.store.leave} />
      <Show
        when={isPlayer && !hasFinished()}
        fallback={<Watching {...props} live={live} faces={faces} runners={runners()} />}
      >
        <Playing {...props} live={live} faces={faces} runners={runners()} />
      </Show>
      <Show when={isHost(props.room)}>
        <EndButton {...props} />
      </Show>
    </main>
  );
}
