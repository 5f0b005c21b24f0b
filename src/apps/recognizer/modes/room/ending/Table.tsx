import { For, onMount, type JSX } from 'solid-js';
import { formatTime } from '../../../../../i18n/format.ts';
import { shownMs } from '../../../../../lib/duration.ts';
import { Name } from '../../../../../ui/Name.tsx';
import { inSeconds } from '../../../messages/wording.ts';
import { memberIn } from '../../../rules/room/picture.ts';
import type { Placing, Result } from '../../../rules/room/protocol.ts';
import { colourOf } from '../../../together/looks.ts';
import { Mascot } from '../../../together/Mascot.tsx';
import type { RoomProps } from '../props.ts';

/** Everybody's place, scrolled to this player's own. */
export function Table(props: RoomProps & { result: Result }): JSX.Element {
  const t = (): RoomProps['texts']['t']['columns'] => props.texts.t.columns;

  function timeOf({ ms }: Placing): string {
    if (ms === null) return '–';
    return props.result.kind === 'race'
      ? formatTime(props.texts.locale, ms)
      : inSeconds(props.texts, shownMs(ms));
  }

  const showOwnRow = (box: HTMLElement): void =>
    onMount(() => {
      const own = box.querySelector<HTMLElement>('[aria-current]');
      if (own) box.scrollTop = own.offsetTop + 2 * own.offsetHeight - box.clientHeight;
    });

  return (
    <div ref={showOwnRow} class="room-table" tabindex="0" role="group" aria-label={t().place}>
      <table>
        <thead>
          <tr>
            <th>
              <span class="visually-hidden">{t().place}</span>
            </th>
            <th>
              <span class="visually-hidden">{t().name}</span>
            </th>
            <th>{t()[props.result.kind].score}</th>
            <th>{t()[props.result.kind].time}</th>
            <th>{t().wins}</th>
          </tr>
        </thead>
        <tbody>
          <For each={props.result.placings}>
            {(row) => (
              <tr
                class={colourOf(row.look)}
                aria-current={row.id === props.room.id || undefined}
                data-member={row.name}
                data-score={row.score}
                data-away={memberIn(props.room, row.id)?.isAway ? '' : undefined}
              >
                <td>{row.place}</td>
                <th scope="row">
                  <div>
                    <Mascot look={row.look} />
                    <Name name={row.name} />
                  </div>
                </th>
                <td>{row.score}</td>
                <td>{timeOf(row)}</td>
                <td>{row.wins}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
    </div>
  );
}
