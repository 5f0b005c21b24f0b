// What a player's screen and a watcher's have in common.
import { For, Show, type JSX } from 'solid-js';
import { Name } from '../../../../../ui/Name.tsx';
import type { Faces } from '../../../decks/faces.tsx';
import { inSeconds } from '../../../messages/wording.ts';
import { COUNTDOWN_MS } from '../../../rules/room/limits.ts';
import { memberIn, type Runner } from '../../../rules/room/picture.ts';
import { Countdown } from '../../../together/Countdown.tsx';
import { colourOf } from '../../../together/looks.ts';
import { Mascot } from '../../../together/Mascot.tsx';
import { Named } from '../Named.tsx';
import type { RoomProps } from '../props.ts';
import type { LiveGame } from './use-game.ts';

export interface GameProps extends RoomProps {
  live: LiveGame;
  faces: Faces;
  runners: Runner[];
}

/** The countdown, or who took the point and on what. */
export function Call(props: GameProps): JSX.Element {
  const taker = (): ReturnType<typeof memberIn> => memberIn(props.room, props.live.point()?.id);
  return (
    <>
      <Show when={props.live.isCounting()}>
        <Countdown endsAt={props.room.turnsAt} ms={COUNTDOWN_MS} />
      </Show>
      <div role="status">
        <Show when={props.live.point()}>
          {(point) => (
            <p class={`room-call ${colourOf(taker()?.look ?? 0)}`}>
              <Mascot look={taker()?.look ?? 0} />
              <b>
                <Named
                  message={props.texts.t.play[point().id === props.room.id ? 'yours' : 'theirs']}
                  name={taker()?.name ?? ''}
                />
              </b>{' '}
              <small>
                <Name name={props.faces.nameOf({ id: point().symbol })} /> ·{' '}
                {inSeconds(props.texts, point().ms)}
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
  children: (runner: () => Runner) => JSX.Element;
}

/** The players from first to last. Each keeps their element as they change places. */
export function Runners(props: ListProps): JSX.Element {
  return (
    <ol class={props.class} style={props.style}>
      <For each={props.runners.map(({ id }) => id)}>
        {(id) => (
          <Show when={props.runners.find((runner) => runner.id === id)}>
            {(runner) => (
              <li
                class={colourOf(runner().look)}
                aria-current={id === props.room.id || undefined}
                data-member={runner().name}
                data-score={runner().score}
                data-away={runner().isAway ? '' : undefined}
              >
                <Mascot look={runner().look} />
                <Name name={runner().name} />
                {props.children(runner)}
                <Show when={runner().isAway}>
                  <small>{props.texts.t.members.away}</small>
                </Show>
              </li>
            )}
          </Show>
        )}
      </For>
    </ol>
  );
}
