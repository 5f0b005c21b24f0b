import { For, Index, Show, type JSX } from 'solid-js';
import { formatDate } from '#i18n/format.ts';
import { Name } from '#ui/Name.tsx';
import { colourOf } from '#ui/Mascot.tsx';
import { RECENT_SHOWN } from '../choices.ts';
import type { Player } from '../players.ts';

/** `Ann 3 : 5 Ben`, or each name with its points. The winner's stand out in their colour. */
export function Score(props: { players: Player[]; scores: number[] }): JSX.Element {
  const facesLeft = (seat: number): boolean => props.players.length === 2 && seat === 1;
  return (
    <Index each={props.players}>
      {(player, seat) => (
        <>
          <Show when={facesLeft(seat)}> : </Show>
          <span
            class={colourOf(player().look)}
            classList={{ won: props.scores[seat] === Math.max(...props.scores) }}
          >
            <Show when={facesLeft(seat)}>
              <b>{props.scores[seat]}</b>{' '}
            </Show>
            <Name name={player().name} />
            <Show when={!facesLeft(seat)}>
              {' '}
              <b>{props.scores[seat]}</b>
            </Show>
          </span>
        </>
      )}
    </Index>
  );
}

interface Props<G> {
  title: string;
  /** Oldest first. */
  games: readonly G[];
  children: (game: G) => JSX.Element;
  /** What stands under a game's line. */
  more?: (game: G) => JSX.Element;
}

/** The last few games, if there are any. */
export function Recent<G extends { startedAt: number }>(props: Props<G>): JSX.Element {
  return (
    <Show when={props.games.length > 0}>
      <section class="panel table-recent">
        <h2>{props.title}</h2>
        <ul>
          <For each={props.games.slice(-RECENT_SHOWN).reverse()}>
            {(game) => (
              <li>
                <p>{props.children(game)}</p>
                <small class="muted">{formatDate(game.startedAt)}</small>
                {props.more?.(game)}
              </li>
            )}
          </For>
        </ul>
      </section>
    </Show>
  );
}
