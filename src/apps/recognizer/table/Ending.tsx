import { createMemo, For, Show, type JSX } from 'solid-js';
import { fill, formatSeconds, plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { characters } from '#lib/name.ts';
import { Name } from '#ui/Name.tsx';
import { GAMES } from '../rules/games/list.ts';
import {
  fastestMs,
  scoresIn,
  seatsOf,
  usualMs,
  winnerIn,
  wrongPressesIn,
  type TableGame,
} from '../rules/table-game.ts';
import { Banner, bannerText, Celebration } from '#ui/Celebration.tsx';
import { Mascot } from '#ui/Mascot.tsx';
import type { SeatSpot, Turn } from './arrangement.ts';
import './Ending.css';
import { NotSaved } from './NotSaved.tsx';
import type { Player } from './players.ts';

interface Props {
  game: TableGame;
  players: Player[];
  wins?: number[];
  /** The score that a team had to beat. */
  best?: number;
  seats: SeatSpot[];
  children: JSX.Element;
}

const scoreOf = (game: TableGame, seat: number): number => itemAt(scoresIn(game), seat);

function bestFirst(game: TableGame): number[] {
  const sign = GAMES[game.kind].hasPiles ? 1 : -1;
  return seatsOf(game).sort((a, b) => sign * (scoreOf(game, a) - scoreOf(game, b)));
}

const inSeconds = (ms: number | undefined): string =>
  ms === undefined ? '–' : fill(t.words.seconds, { n: formatSeconds(ms) });

interface Column {
  title: string;
  figure: (seat: number) => JSX.Element;
}

/** A team has one score and no wins, so its players' usual times stand in their place. */
function columnsOf({ game, wins }: Props): Column[] {
  const [{ hasPiles, isTeam }, titles] = [GAMES[game.kind], t.table.figures];
  const finds: Column[] = [
    { title: titles.fastest, figure: (seat) => inSeconds(fastestMs(game, seat)) },
    { title: titles.wrong, figure: (seat) => wrongPressesIn(game)[seat] },
  ];
  if (isTeam)
    return [{ title: titles.usual, figure: (seat) => inSeconds(usualMs(game, seat)) }, ...finds];
  return [
    {
      title: hasPiles ? titles.left : titles.points,
      figure: (seat) => <b>{scoreOf(game, seat)}</b>,
    },
    ...finds,
    ...(wins ? [{ title: titles.wins, figure: (seat: number) => wins[seat] }] : []),
  ];
}

function Figures(props: Props): JSX.Element {
  const columns = createMemo(() => columnsOf(props));
  return (
    <table>
      <thead>
        <tr>
          <th>
            <span class="visually-hidden">{t.table.figures.player}</span>
          </th>
          <For each={columns()}>{({ title }) => <th>{title}</th>}</For>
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
              <For each={columns()}>{({ figure }) => <td>{figure(seat)}</td>}</For>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
}

/** What an ending says in large letters, and whom it cheers. */
interface Outcome {
  cheered: Player[];
  headline: string;
  words: string;
  /** A team that has not beaten its best gets neither crowns nor confetti. */
  isTriumph: boolean;
}

function outcomeOf({ game, players, best }: Props): Outcome {
  const seat = winnerIn(game);
  if (seat !== undefined) {
    const winner = itemAt(players, seat);
    return { cheered: [winner], headline: winner.name, words: t.table.wins, isTriumph: true };
  }
  const score = scoreOf(game, 0);
  const isTriumph = score > (best ?? 0);
  const short = best ? fill(t.table.best, { n: best }) : t.table.timeUp;
  const words = isTriumph ? t.table.newBest : short;
  return { cheered: players, headline: plural(t.words.cards, score), words, isTriumph };
}

/** The outcome, facing those who sit at one end. */
function End(props: Props & Outcome & { turn: Turn; isEcho?: boolean }): JSX.Element {
  const isTeam = (): boolean => !!GAMES[props.game.kind].isTeam;
  return (
    <div
      class="table-end"
      classList={{ 'of-team': isTeam() }}
      style={{ '--letters': characters(props.headline).length, '--cheered': props.cheered.length }}
      aria-hidden={props.isEcho}
      data-winner={props.isEcho ? undefined : props.cheered.map(({ name }) => name).join(', ')}
    >
      <div class={`table-cheer turned-${props.turn}`}>
        <div>
          <div class="table-cheered">
            <For each={props.cheered}>
              {({ look }) => <Mascot look={look} crowned={props.isTriumph} />}
            </For>
          </div>
          <Banner name={props.headline} words={props.words} />
          <Show when={props.turn !== 0 && !isTeam()}>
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

/** A team's colours, which none of its four seats has. */
const TEAM_LOOKS = { usual: 4, best: 5 };

/** Names the winner or the team's score to every seat, with the figures and the ways on between. */
export function Ending(props: Props): JSX.Element {
  const outcome = createMemo(() => outcomeOf(props));
  const turnAt = (seat: number): Turn => props.seats.at(seat)?.turn ?? 0;
  const isRound = (): boolean => turnAt(0) !== turnAt(-1);
  function look(): number {
    if (!GAMES[props.game.kind].isTeam) return itemAt(outcome().cheered, 0).look;
    return outcome().isTriumph ? TEAM_LOOKS.best : TEAM_LOOKS.usual;
  }

  return (
    <Celebration
      look={look()}
      label={bannerText(outcome().headline, outcome().words)}
      class={`table-ending ${isRound() ? 'all-round' : ''}`}
      isCalm={!outcome().isTriumph}
    >
      <End {...props} {...outcome()} turn={turnAt(0)} />
      <div class="panel table-figures">
        <Figures {...props} />
        <NotSaved />
        {props.children}
      </div>
      <Show when={isRound()}>
        <End {...props} {...outcome()} turn={turnAt(-1)} isEcho />
      </Show>
    </Celebration>
  );
}
