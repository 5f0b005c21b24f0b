import { createMemo, Show, type JSX } from 'solid-js';
import { memberIn } from '../../rules/room/picture.ts';
import { Named } from './Named.tsx';
import type { RoomProps } from './props.ts';

/** Whom a guest is waiting for. */
export function Waiting(props: RoomProps): JSX.Element {
  const host = createMemo(() => memberIn(props.room, props.room.view.hostId));
  const message = (): string => props.texts.t.setup[host()?.isAway ? 'hostAway' : 'waiting'];
  return (
    <p class="centred" role="status">
      <Show when={message()} keyed>
        {(shown) => <Named message={shown} name={host()?.name ?? ''} />}
      </Show>
    </p>
  );
}
