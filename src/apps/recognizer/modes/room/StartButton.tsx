import type { JSX } from 'solid-js';
import { freshSeed } from '../../../../platform/seed.ts';
import type { Setup } from '../../rules/room/protocol.ts';
import type { RoomProps } from './props.ts';

export function StartButton(props: RoomProps & { setup: Setup; label: string }): JSX.Element {
  return (
    <button
      class="button primary"
      type="button"
      data-once
      disabled={props.room.isLost}
      onClick={() => props.store.send({ type: 'start', setup: props.setup, seed: freshSeed() })}
    >
      {props.label}
    </button>
  );
}
