import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import type { Game } from '#pad/rules/game.ts';
import type { Season } from '#pad/rules/season.ts';
import { monthOf } from './dates.ts';
import { PastGame } from './PastGame.tsx';

const PAGE = 20;

interface Props {
  title: string;
  /** Latest first. */
  games: readonly Game[];
  /** The one in which they can be counted or left out. */
  season?: Season;
}

/** Games under their months. */
export function GameList(props: Props): JSX.Element {
  const [count, setCount] = createSignal(PAGE);
  // By id, so that a game stays open while the list changes around it.
  const shown = createMemo(() => {
    const games = props.games.slice(0, count());
    const months = games.map(({ startedAt }) => monthOf(startedAt));
    const heading = (at: number): string | false =>
      months[at] !== months[at - 1] && `${months[at]}`;
    return new Map(games.map((game, at) => [game.id, { game, month: heading(at) }]));
  });
  return (
    <section class="panel pad-game-list">
      <h2>{props.title}</h2>
      <For each={[...shown().keys()]}>
        {(id) => (
          <Show when={shown().get(id)}>
            {(row) => (
              <>
                <Show when={row().month} keyed>
                  {(month) => <h3>{month}</h3>}
                </Show>
                <PastGame game={row().game} season={props.season} />
              </>
            )}
          </Show>
        )}
      </For>
      <Show when={props.games.length > count()}>
        <button class="button" type="button" onClick={() => setCount(count() + PAGE)}>
          {t.pad.history.more}
        </button>
      </Show>
    </section>
  );
}
