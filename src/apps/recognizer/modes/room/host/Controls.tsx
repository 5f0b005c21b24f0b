// What the host can do on every screen: remove, give the room away, lock, and let in.
import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Dialog } from '#ui/Dialog.tsx';
import { mayChangeTeams, memberIn } from '#recognizer/rules/room/snapshot.ts';
import { Confirm } from '#ui/Confirm.tsx';
import { Members } from '../lobby/Members.tsx';
import { Named, type RoomProps } from '../parts.tsx';
import { TeamButtons } from '../teams/Choices.tsx';
import './Controls.css';

/** The host's choices for a member, or for a player who has left but is still in the table. */
export function ManageDialog(props: RoomProps & { id: number; onClose: () => void }): JSX.Element {
  const member = createMemo(() => memberIn(props.room, props.id));
  const name = createMemo(
    () => (member() ?? props.room.view.game?.players.find(({ id }) => id === props.id))?.name,
  );

  const isOther = (): boolean => props.id !== props.room.id;

  function decide(type: 'remove' | 'promote'): void {
    props.store.send({ type, id: props.id });
    props.onClose();
  }

  return (
    <Show when={name()}>
      {(shown) => (
        <Dialog title={shown()} onDismiss={props.onClose}>
          <Show when={mayChangeTeams(props.room) && member()?.team !== undefined}>
            <TeamButtons {...props} onMoved={props.onClose} />
          </Show>
          <Show when={isOther() || props.room.isLost}>
            <p class="muted">
              {props.room.isLost ? t.room.members.offline : t.room.members.afterRemoval}
            </p>
          </Show>
          <button class="button" type="button" onClick={() => props.onClose()}>
            {t.room.members.cancel}
          </button>
          <Show when={isOther() && member() && props.room.view.game?.stage !== 'running'}>
            <button
              class="button"
              type="button"
              disabled={props.room.isLost || member()?.isAway}
              onClick={() => decide('promote')}
            >
              {t.room.members.promote}
            </button>
          </Show>
          <Show when={isOther()}>
            {' '}
            <button
              class="button danger"
              type="button"
              value="confirm"
              disabled={props.room.isLost}
              onClick={() => decide('remove')}
            >
              {t.room.members.remove}
            </button>
          </Show>
        </Dialog>
      )}
    </Show>
  );
}

/** Lock, and the list of everybody, for the screens that have no place for the lobby's. */
export function HostTools(props: RoomProps): JSX.Element {
  const [isListing, setListing] = createSignal(false);
  const isLocked = (): boolean => props.room.view.isLocked;

  function manage(id: number): void {
    setListing(false);
    props.onManage(id);
  }

  return (
    <div class="room-tools">
      <button
        class="button square"
        type="button"
        role="switch"
        aria-checked={isLocked()}
        aria-label={t.room.setup.lock}
        title={t.room.setup.lock}
        disabled={props.room.isLost}
        onClick={() => props.store.send({ type: 'lock', isLocked: !isLocked() })}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={`M5 11h14v10H5zM8 11V7a4 4 0 0 1 ${isLocked() ? '8 0v4' : '7.5-2'}`} />
        </svg>
      </button>
      <button
        class="button square"
        type="button"
        aria-label={t.room.members.all}
        title={t.room.members.all}
        onClick={() => setListing(true)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M9 4a3.5 3.5 0 1 0 .01 0M2 21a7 7 0 0 1 14 0M17 4.5a3.5 3.5 0 0 1 0 6M19 15a7 7 0 0 1 3 6" />
        </svg>
      </button>
      <Show when={isListing()}>
        <Dialog title={t.room.members.all} onDismiss={() => setListing(false)}>
          <button class="button" type="button" onClick={() => setListing(false)}>
            {t.room.members.close}
          </button>
          <Members {...props} onManage={manage} />
        </Dialog>
      </Show>
    </div>
  );
}

/** Who waits for the host's word, one at a time. */
export function Applicants(props: RoomProps): JSX.Element {
  const first = createMemo(() => props.room.view.applicants[0], undefined, {
    equals: (a, b) => a?.id === b?.id,
  });
  const more = (): number => props.room.view.applicants.length - 1;
  return (
    <Show when={first()} keyed>
      {({ id, name, wantsSeat }) => (
        <div class="room-applicant" role="alert">
          <p>
            <Named
              message={wantsSeat ? t.room.applicants.seat : t.room.applicants.newcomer}
              name={name}
            />
            <Show when={more() > 0}>
              <small class="muted"> {fill(t.room.applicants.more, { n: more() })}</small>
            </Show>
          </p>
          <For each={['decline', 'admit'] as const}>
            {(type) => (
              <button
                class="button"
                classList={{ resume: type === 'admit' }}
                type="button"
                disabled={props.room.isLost}
                onClick={() => props.store.send({ type, id })}
              >
                {t.room.applicants[type]}
              </button>
            )}
          </For>
        </div>
      )}
    </Show>
  );
}

/** The host's way to end a game early: a finishing flag. */
export function EndButton(props: RoomProps): JSX.Element {
  const [isAsking, setAsking] = createSignal(false);
  return (
    <>
      <button
        class="button square restart"
        type="button"
        aria-label={t.room.end.label}
        title={t.room.end.label}
        disabled={props.room.isLost}
        onClick={() => setAsking(true)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M5 22V3h15l-4 5 4 5H5" />
        </svg>
      </button>
      <Show when={isAsking()}>
        <Confirm
          question={t.room.end}
          onYes={() => props.store.send({ type: 'end' })}
          onClose={() => setAsking(false)}
        />
      </Show>
    </>
  );
}
