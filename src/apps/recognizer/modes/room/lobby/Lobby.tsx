import { createSignal, Show, type JSX } from 'solid-js';
import { Confirm } from '../../../../../ui/Confirm.tsx';
import { isHost } from '../../../rules/room/picture.ts';
import type { RoomProps } from '../props.ts';
import { SaveTable } from '../SaveTable.tsx';
import { HostChoices } from './HostChoices.tsx';
import { Invitation } from './Invitation.tsx';
import './Lobby.css';
import { Members } from './Members.tsx';
import { NextGame } from './NextGame.tsx';

/** Between games: how to get in, who is in, and what will be played. */
export function Lobby(props: RoomProps): JSX.Element {
  const [isLeaving, setLeaving] = createSignal(false);
  return (
    <div class="room-lobby" classList={{ hosting: isHost(props.room) }}>
      <Invitation {...props} />
      <Members {...props} />
      <Show when={isHost(props.room)} fallback={<NextGame {...props} />}>
        <HostChoices {...props} />
      </Show>
      <div class="row room-exits">
        <Show when={props.room.view.result}>
          {(result) => <SaveTable texts={props.texts} code={props.room.code} result={result()} />}
        </Show>
        <button class="button" type="button" onClick={() => setLeaving(true)}>
          {props.texts.t.leave.label}
        </button>
      </div>
      <Show when={isLeaving()}>
        <Confirm
          question={props.texts.t.leave}
          onYes={props.store.leave}
          onClose={() => setLeaving(false)}
        />
      </Show>
    </div>
  );
}
