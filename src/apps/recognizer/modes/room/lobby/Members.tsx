import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { fill, plural } from '../../../../../i18n/text.ts';
import { Changing } from '../../../../../ui/Changing.tsx';
import { Dialog } from '../../../../../ui/Dialog.tsx';
import { Name } from '../../../../../ui/Name.tsx';
import { isHost, memberIn } from '../../../rules/room/picture.ts';
import type { MemberView } from '../../../rules/room/protocol.ts';
import { colourOf } from '../../../together/looks.ts';
import { Mascot } from '../../../together/Mascot.tsx';
import type { RoomProps } from '../props.ts';
import './Members.css';

const MOST_LARGE = 8;

function Member(props: RoomProps & { member: MemberView; onManage: () => void }): JSX.Element {
  function remarks(): string {
    const { t, locale } = props.texts;
    const { id, isDisplay, isAway, wins } = props.member;
    return [
      id === props.room.id && t.members.you,
      isDisplay ? t.members.display : id === props.room.view.hostId && t.members.host,
      isAway && t.members.away,
      wins > 0 && plural(locale, t.members.wins, wins),
    ]
      .filter(Boolean)
      .join(' · ');
  }
  const score = (): number =>
    props.room.view.result?.placings.find(({ id }) => id === props.member.id)?.score ?? 0;

  return (
    <li
      class={colourOf(props.member.look)}
      data-member={props.member.name}
      data-score={score()}
      data-away={props.member.isAway ? '' : undefined}
    >
      <Mascot look={props.member.look} />
      <p>
        <Name name={props.member.name} />
        <small>
          <Changing text={remarks()} />
        </small>
      </p>
      <Show when={isHost(props.room) && props.member.id !== props.room.id}>
        <button
          type="button"
          aria-label={fill(props.texts.t.members.manage, { name: props.member.name })}
          title={fill(props.texts.t.members.manage, { name: props.member.name })}
          onClick={() => props.onManage()}
        />
      </Show>
    </li>
  );
}

/** Who is in. The host presses somebody to remove them, or to hand the room over. */
export function Members(props: RoomProps): JSX.Element {
  const t = (): RoomProps['texts']['t']['members'] => props.texts.t.members;
  const ids = createMemo(() => props.room.view.members.map(({ id }) => id));
  const playerCount = (): number =>
    props.room.view.members.filter(({ isDisplay }) => !isDisplay).length;
  const [managed, setManaged] = createSignal<number>();

  function decide(type: 'remove' | 'promote', id: number): void {
    props.store.send({ type, id });
    setManaged(undefined);
  }

  return (
    <section class="panel room-members" classList={{ few: ids().length <= MOST_LARGE }}>
      <h2 aria-live="polite">
        <Changing text={plural(props.texts.locale, t().count, playerCount())} />
        <Show when={props.room.view.isLocked}>
          <small>{t().locked}</small>
        </Show>
      </h2>
      <ul tabindex="0">
        <For each={ids()}>
          {(id) => (
            <Show when={memberIn(props.room, id)}>
              {(member) => <Member {...props} member={member()} onManage={() => setManaged(id)} />}
            </Show>
          )}
        </For>
        <Show when={ids().length === 1}>
          <li class="vacant">{t().alone}</li>
        </Show>
      </ul>
      <Show when={memberIn(props.room, managed())}>
        {(member) => (
          <Dialog title={member().name} onDismiss={() => setManaged(undefined)}>
            <button class="button" type="button" onClick={() => setManaged(undefined)}>
              {t().cancel}
            </button>
            <button
              class="button"
              type="button"
              disabled={member().isAway}
              onClick={() => decide('promote', member().id)}
            >
              {t().promote}
            </button>
            <button
              class="button danger"
              type="button"
              value="confirm"
              onClick={() => decide('remove', member().id)}
            >
              {t().remove}
            </button>
          </Dialog>
        )}
      </Show>
    </section>
  );
}
