import { createMemo, Index, onMount, Show, type JSX } from 'solid-js';
import { formatTime } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { DistinctName } from '#ui/DistinctName.tsx';
import { inSeconds } from '#recognizer/wording.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import type { GameView } from '#recognizer/rules/room/protocol.ts';
import { hasTeams, winnersOf, withTeamPoints } from '#recognizer/rules/room/results.ts';
import { memberIn, standingsOf, type Standing } from '#recognizer/rules/room/snapshot.ts';
import { colourOf } from '#ui/Mascot.tsx';
import { ManageButton, type RoomProps } from '../parts.tsx';
import { lookOf, MascotOf, TeamScores } from '../teams/Teams.tsx';

const headingsOf = ({ kind }: GameView): { score: string; time: string } =>
  t.room.columns[GAMES[kind].isSelfPaced ? 'selfPaced' : 'shared'];

/** Everybody's place, under the teams' or else scrolled to this player's own. It follows finds that come late. */
export function Table(props: RoomProps & { game: GameView }): JSX.Element {
  const winners = createMemo(() => winnersOf(props.game));
  const winsOf = ({ id, earlierWins }: Standing): number =>
    earlierWins + Number(winners().some((winner) => winner.id === id));

  /** A race of teams shows what each place was worth, in place of the wins. */
  const placePoints = createMemo(
    () => hasTeams(props.game) && GAMES[props.game.kind].isSelfPaced && withTeamPoints(props.game),
  );
  function lastCellOf(row: Standing): number | string {
    const players = placePoints();
    return players ? (players.find(({ id }) => id === row.id)?.points ?? '–') : winsOf(row);
  }

  function timeOf({ timeMs, fastestMs }: Standing): string {
    if (timeMs !== null) return formatTime(timeMs);
    return fastestMs === null ? '–' : inSeconds(fastestMs);
  }

  const showOwnRow = (box: HTMLElement): void =>
    onMount(() => {
      const own = box.querySelector<HTMLElement>('[aria-current]');
      if (own && !hasTeams(props.game))
        box.scrollTop = own.offsetTop + 2 * own.offsetHeight - box.clientHeight;
    });

  return (
    <div
      ref={showOwnRow}
      class="room-table"
      tabindex="0"
      role="group"
      aria-label={t.room.columns.place}
    >
      <Show when={hasTeams(props.game)}>
        <TeamScores {...props} class="room-teams" withSums />
        <p class="muted centred">{t.room.teams.rule}</p>
      </Show>
      <table>
        <thead>
          <tr>
            <th>
              <span class="visually-hidden">{t.room.columns.place}</span>
            </th>
            <th>
              <span class="visually-hidden">{t.room.columns.name}</span>
            </th>
            <th>{headingsOf(props.game).score}</th>
            <th>{headingsOf(props.game).time}</th>
            <th>{t.room.columns.wrong}</th>
            <th>{placePoints() ? t.room.columns.shared.score : t.room.columns.wins}</th>
          </tr>
        </thead>
        <tbody translate="no">
          <Index each={standingsOf(props.game)}>
            {(row) => (
              <tr
                class={colourOf(lookOf(row()))}
                aria-current={row().id === props.room.id || undefined}
                data-member={row().name}
                data-score={row().place && row().score}
                data-away={row().exit || memberIn(props.room, row().id)?.isAway ? '' : undefined}
              >
                <td>{row().place ?? '–'}</td>
                <th scope="row">
                  <div>
                    <MascotOf who={row()} />
                    <p>
                      <DistinctName name={row().name} />
                      <Show when={row().exit}>
                        <small>{t.room.members.left}</small>
                      </Show>
                    </p>
                    <ManageButton {...props} who={row()} />
                  </div>
                </th>
                <Show when={row().place} fallback={<td colspan="3">{t.room.columns.absent}</td>}>
                  <td>{row().score}</td>
                  <td>{timeOf(row())}</td>
                  <td>{row().wrongPresses}</td>
                </Show>
                <td>{lastCellOf(row())}</td>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
    </div>
  );
}
