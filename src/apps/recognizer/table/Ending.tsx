import { For, Show, type JSX } from 'solid-js';
import { fill, formatSeconds } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { characters } from '#lib/name.ts';
import { Name } from '#ui/Name.tsx';
import {
  fastestMs,
  scoresIn,
  seatsOf,
  winnerIn,
  wrongPressesIn,
  type TableGame,
} from '../rules/table-game.ts';
import { Banner, Celebration } from '#ui/Celebration.tsx';
import { Mascot } from '#ui/Mascot.tsx';
import type { SeatSpot, Turn } from './arrangement.ts';
import './Ending.css';
import { NotSaved } from './NotSaved.tsx';
import type { Player } from './players.ts';

interface Props {
  game: TableGame;
  players: Player[];
  wins?: number[];
  seats: SeatSpot[];
  children: JSX.Element;
}

const scoreOf = (game: TableGame, seat: number): number => itemAt(scoresIn(game), seat);

const bestFirst = (game: TableGame): number[] =>
  seatsOf(game).sort((a, b) => scoreOf(game, b) - scoreOf(game, a));

function Figures(props: Props): JSX.Element {
  function fastest(seat: number): string {
    const ms = fastestMs(props.game, seat);
    if (ms === undefined) return '–';
    return fill(t.words.seconds, { n: formatSeconds(ms) });
  }

  return (
    <table>
      <thead>
        <tr>
          <th>
            <span class="visually-hidden">{t.table.figures.player}</span>
          </th>
          <th>{t.table.figures.points}</th>
          <th>{t.table.figures.fastest}</th>
          <th>{t.table.figures.wrong}</th>
          <Show when={props.wins}>
            <th>{t.table.figures.wins}</th>
          </Show>
        </tr>
      </thead>
      <tbody>
        <For each={bestFirst(props.game)}>
          {(seat) => (
            <tr>
              <th scope="row">
                <div>
                  <Mascot look={itemAt(props.players, seat).look} />
                  <Name name={itemAt(props.players, seat).name} />
                </div>
              </th>
              <td>
                <b>{scoreOf(props.game, seat)}</b>
              </td>
              <td>{fastest(seat)}</td>
              <td>{wrongPressesIn(props.game)[seat]}</td>
              <Show when={props.wins}>{(wins) => <td>{wins()[seat]}</td>}</Show>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}

/** The winner and the points, facing those who sit at one end. */
function End(props: Props & { winner: Player; turn: Turn; isEcho?: boolean }): JSX.Element {
  return (
    <div
      class="table-end"
      style={{ '--letters': characters(props.winner.name).length }}
      aria-hidden={props.isEcho}
      data-winner={props.isEcho ? undefined : props.winner.name}
    >
      <div class={`table-cheer turned-${props.turn}`}>
        <div>
          <Mascot look={props.winner.look} crowned />
          <Banner name={props.winner.name} words={t.table.wins} />
          <Show when={props.turn !== 0}>
            <p class="table-tally" aria-hidden="true">
              <For each={props.players}>
                {({ look }, seat) => (
                  <>
                    <Mascot look={look} />
                    <b>{scoreOf(props.game, seat())}</b>
                  </>
                )}
              </For>
            </p>
          </Show>
        </div>
      </div>
    </div>
  );
}

/** Names the winner to every seat, with the figures and the ways on in the middle. */
export function Ending(props: Props): JSX.Element {
  const winner = (): Player => itemAt(props.players, winnerIn(props.game) ?? 0);
  const turnAt = (seat: number): Turn => props.seats.at(seat)?.turn ?? 0;
  const isRound = (): boolean => turnAt(0) !== turnAt(-1);

  return (
    <Celebration
      look={winner().look}
      label={`${winner().name} ${t.table.wins}`}
      class={`table-ending ${isRound() ? 'all-round' : ''}`}
    >
      <End {...props} winner={winner()} turn={turnAt(0)} />
      <div class="panel table-figures">
        <Figures {...props} />
        <NotSaved />
        {props.children}
      </div>
      <Show when={isRound()}>
        <End {...props} winner={winner()} turn={turnAt(-1)} isEcho />
      </Show>
    </Celebration>
  );
}
