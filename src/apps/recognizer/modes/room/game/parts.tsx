// What a player's screen and a watcher's have in common.
import { createMemo, For, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { DistinctName } from '#ui/DistinctName.tsx';
import { Name } from '#ui/Name.tsx';
import { noteOf } from '#decks/rules/faces.ts';
import type { Faces } from '#decks/faces.tsx';
import { inSeconds } from '#recognizer/wording.ts';
import { COUNTDOWN_MS } from '#recognizer/rules/room/limits.ts';
import { memberIn, type Standing } from '#recognizer/rules/room/snapshot.ts';
import { Countdown } from '#recognizer/scoreboard/Countdown.tsx';
import { colourOf } from '#ui/Mascot.tsx';
import { ManageButton, Named, type RoomProps } from '../parts.tsx';
import { lookOf, MascotOf } from '../teams/Teams.tsx';
import type { LiveGame } from './use-game.ts';

export interface GameProps extends RoomProps {
  live: LiveGame;
  faces: Faces;
  standings: Standing[];
}

/** The countdown, or who took the point and on what. */
export function Call(props: GameProps): JSX.Element {
  const point = createMemo(() => {
    const given = props.live.point();
    const taker = given && props.live.game().players[given.seat];
    return taker && taker.exit !== 'removed' ? { ...given, taker } : undefined;
  });
  return (
    <>
      <Show when={props.live.isCounting()}>
        <Countdown endsAt={props.live.turnsAt()} ms={COUNTDOWN_MS} />
      </Show>
      <div role="status">
        <Show when={point()}>
          {(point) => (
            <p class={`room-call mirrored ${colourOf(lookOf(point().taker))}`}>
              <MascotOf who={point().taker} />
              <b>
                <Named
                  message={t.room.play[point().taker.id === props.room.id ? 'yours' : 'theirs']}
                  name={point().taker.name}
                />
              </b>{' '}
              <small>
                <Name name={props.faces.nameOf({ id: point().symbol })} />
                <Show when={noteOf(props.room.setup.deck, point().symbol)}>
                  {(note) => (
                    <>
                      {' '}
                      (<bdi data-note>{note()}</bdi>)
                    </>
                  )}
                </Show>{' '}
                · {inSeconds(point().ms)}
              </small>
            </p>
          )}
        </Show>
      </div>
    </>
  );
}

interface ListProps extends GameProps {
  class: string;
  style?: JSX.CSSProperties;
  /** What follows a player's mascot and name. */
  children: (player: () => Standing) => JSX.Element;
}

/** The players from first to last. Each keeps their element as they change places. */
export function Standings(props: ListProps): JSX.Element {
  function statusOf({ id, exit }: Standing): 'left' | 'away' | undefined {
    if (exit) return 'left';
    return memberIn(props.room, id)?.isAway ? 'away' : undefined;
  }
  return (
    <ol class={props.class} style={props.style}>
      <For each={props.standings.map(({ id }) => id)}>
        {(id) => (
          <Show when={props.standings.find((player) => player.id === id)}>
            {(player) => (
              <li
                class={colourOf(lookOf(player()))}
                aria-current={id === props.room.id || undefined}
                data-member={player().name}
                data-score={player().score}
                data-away={statusOf(player()) && ''}
              >
                <MascotOf who={player()} />
                <DistinctName name={player().name} />
                {props.children(player)}
                <Show when={statusOf(player())} keyed>
                  {(status) => <small>{t.room.members[status]}</small>}
                </Show>
                <ManageButton {...props} who={player()} />
              </li>
            )}
          </Show>
        )}
      </For>
    </ol>
  );
}
