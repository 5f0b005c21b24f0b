import { createMemo, For, Show, type JSX } from 'solid-js';
import { plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import { Changing } from '#ui/Changing.tsx';
import { DistinctName } from '#ui/DistinctName.tsx';
import type { MemberView } from '#recognizer/rules/room/protocol.ts';
import { mayChangeTeams, memberIn } from '#recognizer/rules/room/snapshot.ts';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { ManageButton, type RoomProps } from '../parts.tsx';
import { TeamCount } from '../teams/Choices.tsx';
import { lookOf, teamName } from '../teams/Teams.tsx';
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
      class={colourOf(lookOf(props.member))}
      data-member={props.member.name}
      data-score={score()}
      data-away={props.member.isAway ? '' : undefined}
    >
      <Mascot look={lookOf(props.member)} />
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

/** The members of a team, or those who are in none. */
function List(props: RoomProps & { team?: number; children?: JSX.Element }): JSX.Element {
  const ids = createMemo(() =>
    props.room.view.members.filter(({ team }) => team === props.team).map(({ id }) => id),
  );
  return (
    <ul tabindex={props.room.view.teamCount > 0 ? undefined : 0}>
      <For each={ids()}>
        {(id) => (
          <Show when={memberIn(props.room, id)}>
            {(member) => <Member {...props} member={member()} />}
          </Show>
        )}
      </For>
      {props.children}
    </ul>
  );
}

function Teams(props: RoomProps): JSX.Element {
  const sizeOf = (team?: number): number =>
    props.room.view.members.filter((member) => member.team === team).length;
  return (
    <div
      class="room-team-lists"
      classList={{ 'in-twos': [2, 4].includes(props.room.view.teamCount) }}
      tabindex="0"
      role="group"
      aria-label={t.room.teams.label}
    >
      <For each={range(props.room.view.teamCount)}>
        {(team) => (
          <div data-team={teamName(team)}>
            <h3>
              {teamName(team)}{' '}
              <small class="muted">
                <Changing text={plural(t.room.members.count, sizeOf(team))} />
              </small>
            </h3>
            <List {...props} team={team} />
          </div>
        )}
      </For>
      <Show when={sizeOf(undefined) > 0}>
        <List {...props} />
      </Show>
    </div>
  );
}

/** Who is in. The host presses somebody to move or remove them, or to hand the room over. */
export function Members(props: RoomProps): JSX.Element {
  const count = (): number => props.room.view.members.length;
  const hasTeams = (): boolean => props.room.view.teamCount > 0;
  const playerCount = (): number =>
    props.room.view.members.filter(({ isDisplay }) => !isDisplay).length;

  return (
    <section
      class="panel room-members"
      classList={{ [hasTeams() ? 'few-in-teams' : 'few']: count() <= MOST_LARGE }}
    >
      <header>
        <h2 aria-live="polite">
          <Changing text={plural(t.room.members.count, playerCount())} />
          <Show when={props.room.view.isLocked}>
            <small>{t.room.members.locked}</small>
          </Show>
        </h2>
        <Show when={mayChangeTeams(props.room)}>
          <TeamCount {...props} />
        </Show>
      </header>
      <Show when={!hasTeams()} fallback={<Teams {...props} />}>
        <List {...props}>
          <Show when={count() === 1}>
            <li class="vacant">{t.room.members.alone}</li>
          </Show>
        </List>
      </Show>
    </section>
  );
}
