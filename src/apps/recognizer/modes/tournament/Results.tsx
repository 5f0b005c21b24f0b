import { createEffect, createMemo, For, on, Show, type JSX } from 'solid-js';
import { fill, phrase } from '#i18n/format.ts';
import { numberLocale, t } from '#i18n/texts.ts';
import { AmongNames, DistinctName } from '#ui/DistinctName.tsx';
import '#ui/styles/table.css';
import {
  placingsOf,
  roundsOf,
  tieBreaksOf,
  winnerOfTie,
  wrongPressesOf,
  isOver,
  type Tie,
  type Tournament,
} from '#recognizer/rules/tournament.ts';
import { playersOf, scoreLine, type Player } from '#recognizer/table/players.ts';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { playerIn } from './store.ts';
import './Results.css';

type Props = { tournament: Tournament };

function Who(props: { player: Player }): JSX.Element {
  return (
    <>
      <Mascot look={props.player.look} />
      <DistinctName name={props.player.name} />
    </>
  );
}

function TieView(props: Props & { tie: Tie }): JSX.Element {
  function scoreAt(side: number): string | number | undefined {
    const { result } = props.tie;
    if (!result?.forfeit) return result?.scores[side];
    return result.scores[side] === 0 ? t.tournament.forfeited : undefined;
  }
  const isNext = (): boolean => props.tie.turn === props.tournament.results.length;
  return (
    <li aria-current={isNext() ? 'step' : undefined}>
      <div class="tournament-tie">
        <For each={props.tie.players}>
          {(player, side) => (
            <Show
              when={player !== undefined && playerIn(props.tournament, player)}
              fallback={<p>{t.tournament.undecided}</p>}
            >
              {(who) => (
                <p
                  class={colourOf(who().look)}
                  classList={{ won: !!props.tie.result && winnerOfTie(props.tie) === player }}
                >
                  <Who player={who()} />
                  <b classList={{ muted: props.tie.result?.forfeit }}>{scoreAt(side())}</b>
                </p>
              )}
            </Show>
          )}
        </For>
        <Show when={props.tie.players.length === 1}>
          <p class="muted">{t.tournament.bye}</p>
        </Show>
      </div>
    </li>
  );
}

function Rounds(props: Props): JSX.Element {
  const results = createMemo(() => JSON.stringify(props.tournament.results));
  const rounds = createMemo(on(results, () => roundsOf(props.tournament)));
  const isKnockout = (): boolean => props.tournament.format === 'knockout';
  const titleOf = (round: number): string =>
    (isKnockout() && t.tournament.lastRounds[rounds().length - 1 - round]) ||
    fill(t.tournament.round, { n: round + 1 });

  function followPlay(scroller: HTMLElement): void {
    createEffect(
      on(rounds, () => {
        const next = scroller.querySelector('[aria-current]')?.closest('section');
        scroller.scrollLeft = next ? next.offsetLeft - next.offsetWidth / 4 : 0;
      }),
    );
  }

  return (
    <div
      ref={followPlay}
      class="table-scroller"
      tabindex="0"
      role="group"
      aria-label={t.tournament.bracket}
    >
      <div class="tournament-rounds" classList={{ bracket: isKnockout() }}>
        <For each={rounds()}>
          {(ties, round) => (
            <section>
              <h3>{titleOf(round())}</h3>
              <ol>
                <For each={ties}>{(tie) => <TieView {...props} tie={tie} />}</For>
              </ol>
            </section>
          )}
        </For>
      </div>
    </div>
  );
}

function Standings(props: Props): JSX.Element {
  const signed = (n: number): string =>
    n.toLocaleString(numberLocale(), { signDisplay: 'exceptZero' });
  return (
    <table class="table tournament-standings">
      <thead>
        <tr>
          <th>
            <span class="visually-hidden">{t.tournament.standings.place}</span>
          </th>
          <th>{t.table.figures.player}</th>
          <th class="number">{t.tournament.standings.played}</th>
          <th class="number">{t.table.figures.wins}</th>
          <th class="number">
            <span aria-hidden="true">+/−</span>
            <span class="visually-hidden">{t.tournament.standings.difference}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <For each={placingsOf(props.tournament)}>
          {({ player, place, played, wins, difference }) => (
            <tr>
              <td>{place}</td>
              <th scope="row">
                <p>
                  <Who player={playerIn(props.tournament, player)} />
                </p>
              </th>
              <td class="number">{played}</td>
              <td class="number">
                <b>{wins}</b>
              </td>
              <td class="number">{signed(difference)}</td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}

/** Why players who are level on wins stand as they do. */
function TieBreaks(props: Props): JSX.Element {
  const nameOf = (player = 0): JSX.Element => (
    <bdi translate="no">{playerIn(props.tournament, player).name}</bdi>
  );
  return (
    <For each={tieBreaksOf(props.tournament)}>
      {({ reason, players }) => (
        <div class="tournament-note">
          <b>
            <For each={players}>
              {(player, index) => (
                <>
                  {index() > 0 && ', '}
                  {nameOf(player)}
                </>
              )}
            </For>
            :
          </b>{' '}
          {phrase(t.tournament.tieBreaks[reason], { name: nameOf(players[0]) })}
        </div>
      )}
    </For>
  );
}

function WrongPresses(props: Props): JSX.Element {
  return (
    <Show when={isOver(props.tournament) && wrongPressesOf(props.tournament)} keyed>
      {(counts) => (
        <div class="tournament-note">
          <b>{t.tournament.wrongPresses}</b>{' '}
          <span translate="no">{scoreLine(playersOf(props.tournament.names), counts)}</span>
        </div>
      )}
    </Show>
  );
}

/** The bracket of a knockout, or the table and the rounds of a league. */
export function Results(props: Props): JSX.Element {
  const isLeague = (): boolean => props.tournament.format === 'league';
  return (
    <section class="panel tournament-results">
      <h2 class="visually-hidden">
        {isLeague() ? t.tournament.standings.title : t.tournament.bracket}
      </h2>
      <AmongNames names={props.tournament.names}>
        <Show when={isLeague()}>
          <Standings {...props} />
          <TieBreaks {...props} />
        </Show>
        <Rounds {...props} />
        <WrongPresses {...props} />
      </AmongNames>
    </section>
  );
}
