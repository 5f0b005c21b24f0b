import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { formatDate } from '#i18n/format.ts';
import { Name } from '#ui/Name.tsx';
import { colourOf } from '#ui/Mascot.tsx';
import { GAMES } from '#recognizer/rules/games/list.ts';
import { scoresIn, winnerIn, type Played } from '#recognizer/rules/table-game.ts';
import { RECENT_SHOWN } from '../choices.ts';
import { playersIn } from '../players.ts';

/** Each name with its score, or a team's names with theirs. The winner stands out in their colour. */
export function Score(props: { game: Played }): JSX.Element {
  const scores = createMemo(() => scoresIn(props.game));
  const isTeam = (): boolean => !!GAMES[props.game.kind].isTeam;
  const facesLeft = (seat: number): boolean => !isTeam() && scores().length === 2 && seat === 1;
  return (
    <>
      <Index each={playersIn(props.game)}>
        {(player, seat) => (
          <>
            <Show when={facesLeft(seat)}> : </Show>
            <span
              class={colourOf(player().look)}
              classList={{ won: isTeam() || seat === winnerIn(props.game) }}
            >
              <Show when={facesLeft(seat)}>
                <b>{scores()[seat]}</b>{' '}
              </Show>
              <Name name={player().name} />
              <Show when={!facesLeft(seat) && !isTeam()}>
                {' '}
                <b>{scores()[seat]}</b>
              </Show>
            </span>
          </>
        )}
      </Index>
      <Show when={isTeam()}>
        <b>{scores()[0]}</b>
      </Show>
    </>
  );
}

interface Props<G> {
  title: string;
  /** Oldest first. */
  games: readonly G[];
  children: (game: G) => JSX.Element;
  /** What stands before a game's date. */
  about?: (game: G) => string;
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
                <small class="muted">
                  {[props.about?.(game), formatDate(game.startedAt)].filter(Boolean).join(' · ')}
                </small>
                {props.more?.(game)}
              </li>
            )}
          </For>
        </ul>
      </section>
    </Show>
  );
}
