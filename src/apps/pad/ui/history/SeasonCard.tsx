import { createMemo, For, Show, type JSX } from 'solid-js';
import { plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Changing } from '#ui/Changing.tsx';
import type { Game } from '#pad/rules/game.ts';
import { MOST_PLAYERS, type Player } from '#pad/rules/players.ts';
import type { Terms } from '#pad/rules/season.ts';
import { Mascot, Roster, Seat } from '../Players.tsx';
import '../Standings.css';
import { datesOf } from './dates.ts';
import { Race } from './Race.tsx';
import './SeasonCard.css';
import { pointsText, standingOf } from './standing.ts';

/** With more rows than this, there is no room for the race. */
const FEW = 5;

/** A season in short: its best players and their points. It goes inside a panel. */
export function SeasonCard(props: { season: Terms; games: readonly Game[] }): JSX.Element {
  const standing = createMemo(() => standingOf(props.season, props.games));
  return (
    <div class="pad-season-card">
      <header>
        <h2 translate="no">{props.season.name || t.season.title}</h2>
        <p class="muted">
          <Changing text={datesOf(props.season.span)} />
        </p>
      </header>
      <Roster players={standing().players}>
        <Show when={props.games.length > 0} fallback={<Waiting players={standing().players} />}>
          <ol class="pad-seats pad-standings">
            <For each={standing().rows.slice(0, MOST_PLAYERS)}>
              {({ player, place, points, games, wins }) => (
                <li classList={{ winner: place === 1 }}>
                  <b class="place">{place}</b>
                  <Seat player={player}>
                    {plural(t.season.games, games)} · {plural(t.season.wins, wins)}
                  </Seat>
                  <b class="figure">{pointsText(points)}</b>
                </li>
              )}
            </For>
          </ol>
          <Show when={standing().rows.length <= FEW}>
            <Race standing={standing()} />
          </Show>
        </Show>
      </Roster>
    </div>
  );
}

/** The table of a season that has no games. */
export function Waiting(props: { players: readonly Player[] }): JSX.Element {
  return (
    <>
      <ul class="pad-waiting" translate="no">
        <For each={props.players}>
          {(player) => (
            <li>
              <Mascot player={player} />
              <bdi class="name">{player.name}</bdi>
            </li>
          )}
        </For>
      </ul>
      <p class="centred">{t.season.empty}</p>
    </>
  );
}
