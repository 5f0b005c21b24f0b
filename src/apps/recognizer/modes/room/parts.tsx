// What several of a room's screens have in common.
import { createMemo, Show, type JSX } from 'solid-js';
import { fill, phrase } from '#i18n/format.ts';
import { href } from '#i18n/links.ts';
import { t, type Messages } from '#i18n/texts.ts';
import { freshSeed } from '#platform/random.ts';
import { DistinctName } from '#ui/DistinctName.tsx';
import { useRecent } from '#ui/store.ts';
import { roomGames } from '#recognizer/records/reports/store.ts';
import { reportIdOf } from '#recognizer/rules/report.ts';
import type { Setup } from '#recognizer/rules/room/protocol.ts';
import { isHost, mayChangeTeams, memberIn } from '#recognizer/rules/room/snapshot.ts';
import { PageHeader } from '#ui/PageHeader.tsx';
import { StorageNotices } from '#ui/StorageNotices.tsx';
import type { ReportKey } from './reporter.ts';
import type { RoomStore } from './store.ts';
import type { Inside } from './visit.ts';

/** What every screen inside a room is given. */
export interface RoomProps {
  room: Inside;
  store: RoomStore;
  /** Opens the host's choices for a member or a player. */
  onManage: (id: number) => void;
}

/** A message with somebody's own words in the place of its `{name}`. */
export function Named(props: { message: string; name: string }): JSX.Element {
  return <span>{phrase(props.message, { name: <DistinctName name={props.name} /> })}</span>;
}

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

/** Whom a guest is waiting for, or that they may start in the host's place. */
export function WhoStarts(props: RoomProps): JSX.Element {
  const line = createMemo(() => {
    const { id, view } = props.room;
    const host = memberIn(props.room, view.hostId);
    const starter = memberIn(props.room, view.standInId) ?? host;
    if (id === view.standInId) return { message: t.room.setup.standIn, name: host?.name ?? '' };
    const whileAway = starter?.isDisplay ? t.room.setup.displayAway : t.room.setup.hostAway;
    return {
      message: starter?.isAway ? whileAway : t.room.setup.waiting,
      name: starter?.name ?? '',
    };
  });
  const message = createMemo(() => line().message);
  return (
    <p class="centred" role="status">
      <Show when={message()} keyed>
        {(shown) => <Named message={shown} name={line().name} />}
      </Show>
    </p>
  );
}

/** The way to a room's report, if this device has one. */
export function ReportLink(props: { of: ReportKey | Inside }): JSX.Element {
  const games = useRecent(roomGames);
  const report = createMemo(() => reportIdOf(props.of));
  // A display is in front of the class, which is not to see who missed what.
  const isDisplay = (): boolean =>
    'view' in props.of && !!memberIn(props.of, props.of.id)?.isDisplay;
  return (
    <Show when={games().some((game) => reportIdOf(game) === report())}>
      <a
        class="button"
        href={href('reports/', { report: report(), ...(isDisplay() && { grid: 'hidden' }) })}
      >
        {t.room.report}
      </a>
    </Show>
  );
}

/** Covers the positioned element that shows somebody, so that the host can press them. */
export function ManageButton(
  props: RoomProps & { who: { id: number; name: string } },
): JSX.Element {
  const label = (): string => fill(t.room.members.manage, { name: props.who.name });
  // All that the host can do to themselves is to change teams.
  const hasChoices = (): boolean =>
    props.who.id !== props.room.id ||
    (mayChangeTeams(props.room) && memberIn(props.room, props.who.id)?.team !== undefined);
  return (
    <Show when={isHost(props.room) && hasChoices()}>
      <button
        class="room-manage"
        type="button"
        aria-label={label()}
        title={label()}
        onClick={() => props.onManage(props.who.id)}
      />
    </Show>
  );
}

/** The room stays its host's, so leaving costs a host with guests nothing. */
export function leaveQuestion({ room }: RoomProps): Messages['room']['leave'] {
  return isHost(room) && room.view.members.length > 1
    ? { ...t.room.leave, body: t.room.leave.hostBody }
    : t.room.leave;
}

/** The ordinary page round the door and the lobby. A game takes the whole screen in its place. */
export function Frame(props: { children: JSX.Element }): JSX.Element {
  return (
    <div class="page">
      <PageHeader back={{ href: href(''), label: t.common.menu }} title={t.room.title} />
      <main class="stack">
        <StorageNotices />
        {props.children}
      </main>
    </div>
  );
}
