import { createMemo, For, Show, type JSX } from 'solid-js';
import { plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import { DistinctName } from '#ui/DistinctName.tsx';
import type { MemberView } from '#recognizer/rules/room/protocol.ts';
import { memberIn } from '#recognizer/rules/room/snapshot.ts';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { ManageButton, type RoomProps } from '../parts.tsx';
import './Members.css';

const MOST_LARGE = 8;

function Member(props: RoomProps & { member: MemberView }): JSX.Element {
  function remarks(): string {
    const { id, isDisplay, isAway, wins } = props.member;
    return [
      id === props.room.id && t.room.members.you,
      isDisplay ? t.room.members.display : id === props.room.view.hostId && t.room.members.host,
      isAway && t.room.members.away,
      wins > 0 && plural(t.room.members.wins, wins),
    ]
      .filter(Boolean)
      .join(' · ');
  }
  const score = (): number =>
    props.room.view.game?.players.find(({ id }) => id === props.member.id)?.score ?? 0;

  return (
    <li
      class={colourOf(props.member.look)}
      data-member={props.member.name}
      data-score={score()}
      data-away={props.member.isAway ? '' : undefined}
    >
      <Mascot look={props.member.look} />
      <p>
        <DistinctName name={props.member.name} />
        <small>
          <Changing text={remarks()} />
        </small>
      </p>
      <ManageButton {...props} who={props.member} />
    </li>
  );
}

/** Who is in. The host presses somebody to remove them, or to hand the room over. */
export function Members(props: RoomProps): JSX.Element {
  const ids = createMemo(() => props.room.view.members.map(({ id }) => id));
  const playerCount = (): number =>
    props.room.view.members.filter(({ isDisplay }) => !isDisplay).length;

  return (
    <section class="panel room-members" classList={{ few: ids().length <= MOST_LARGE }}>
      <h2 aria-live="polite">
        <Changing text={plural(t.room.members.count, playerCount())} />
        <Show when={props.room.view.isLocked}>
          <small>{t.room.members.locked}</small>
        </Show>
      </h2>
      <ul tabindex="0">
        <For each={ids()}>
          {(id) => (
            <Show when={memberIn(props.room, id)}>
              {(member) => <Member {...props} member={member()} />}
            </Show>
          )}
        </For>
        <Show when={ids().length === 1}>
          <li class="vacant">{t.room.members.alone}</li>
        </Show>
      </ul>
    </section>
  );
}
