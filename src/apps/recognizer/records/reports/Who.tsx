import { Index, Show, type JSX } from 'solid-js';
import { Drawing } from '#art/Drawing.tsx';
import { fill, formatTime, ordinal } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { shownMs } from '#lib/duration.ts';
import { itemAt } from '#lib/list.ts';
import { Changing } from '#ui/Changing.tsx';
import { Icon } from '#ui/Icon.tsx';
import { inSeconds } from '#recognizer/wording.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import { findsToWin, type PlayerRow, type RoomGame, type Score } from '#recognizer/rules/report.ts';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { useGradually } from './gradually.ts';
import './Who.css';
import { deckOf, lengthOf } from './wording.ts';

export interface Sorting {
  isByName: boolean;
  onSort: (isByName: boolean) => void;
}

interface TableProps extends Sorting {
  class: string;
  /** The heading of the figure that orders the rows. */
  ranking: string;
  /** The last column's heading, and what stands there in its place. */
  last: string;
  lastShown?: JSX.Element;
  key: string;
  children: JSX.Element;
}

/** A row a player. Games or tries wrap within a row, so that none is scrolled away, on paper either. */
export function WhoTable(props: TableProps): JSX.Element {
  return (
    <section class={`panel report-who ${props.class}`}>
      <h2 class="visually-hidden">{t.reports.who}</h2>
      <table>
        <thead>
          <tr>
            <th class="player" aria-sort={props.isByName ? 'ascending' : undefined}>
              <button type="button" onClick={() => props.onSort(true)}>
                {t.reports.columns.name} <Icon name="down" />
              </button>
            </th>
            <th class="wins" aria-sort={props.isByName ? undefined : 'descending'}>
              <button type="button" onClick={() => props.onSort(false)}>
                {props.ranking} <Icon name="down" />
              </button>
            </th>
            <th class="wrong">{t.reports.columns.wrongPresses}</th>
            <th class="games" aria-label={props.last}>
              {props.lastShown ?? <span>{props.last}</span>}
            </th>
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
      <p class="muted">{props.key}</p>
    </section>
  );
}

/** Without a count for one who never played. */
export function WrongCell(props: { count?: number }): JSX.Element {
  return (
    <td class="wrong" classList={{ none: !props.count }} translate="no">
      <Show when={props.count}>
        <Icon name="close" />
      </Show>
      {props.count ?? '–'}{' '}
    </td>
  );
}

/** Up to so many games stand on one line on any screen. More wrap, and each needs its number. */
const GAMES_A_LINE = 3;

export function Who(props: Sorting & { games: RoomGame[]; rows: PlayerRow[] }): JSX.Element {
  const rows = useGradually(() => props.rows);
  return (
    <WhoTable
      {...props}
      class={props.games.length > GAMES_A_LINE ? 'numbered' : ''}
      ranking={t.reports.columns.wins}
      last={t.reports.columns.games}
      lastShown={
        <ol>
          <Index each={props.games}>
            {(game, index) => <Heading game={game()} index={index} />}
          </Index>
        </ol>
      }
      key={t.reports.key}
    >
      <Index each={rows()}>{(row) => <Row games={props.games} row={row()} />}</Index>
    </WhoTable>
  );
}

function Heading(props: { game: RoomGame; index: number }): JSX.Element {
  return (
    <li translate="no">
      <b>
        <span class="number">{props.index + 1}</span> {t.games[props.game.kind].name}
      </b>
      <span>{lengthOf(props.game)}</span>
      <bdi>{deckOf(props.game)}</bdi>
      <Show when={!props.game.isFinished}>
        <span class="tag">{t.reports.unfinished}</span>
      </Show>
    </li>
  );
}

function Row(props: { games: RoomGame[]; row: PlayerRow }): JSX.Element {
  return (
    <tr class={colourOf(props.row.look)} data-report-row={props.row.name}>
      <th class="player" scope="row">
        <Mascot look={props.row.look} />
        <span>
          <bdi translate="no">{props.row.name}</bdi>{' '}
          <Show when={props.row.exit} keyed>
            {(exit) => <span class="tag">{t.reports.exits[exit]}</span>}
          </Show>
        </span>
      </th>
      <td class="wins on-discs" classList={{ none: props.row.wins === 0 }} translate="no">
        <Show when={props.row.wins > 0}>
          <Drawing id="crown" />
        </Show>
        {props.row.played > 0 ? props.row.wins : '–'}{' '}
      </td>
      <WrongCell count={props.row.played > 0 ? props.row.wrongPresses : undefined} />
      <td class="games">
        <ol>
          <Index each={props.games}>
            {(game, index) => (
              <li>
                <span class="visually-hidden">{fill(t.reports.game, { n: index + 1 })}: </span>
                <Show
                  when={props.row.scores[index]}
                  fallback={<span class="absent">{t.reports.absent}</span>}
                >
                  {(score) => <Made game={game()} score={score()} />}
                </Show>
                <span class="number" aria-hidden="true">
                  {index + 1}
                </span>
              </li>
            )}
          </Index>
        </ol>
      </td>
    </tr>
  );
}

const MEDALS = ['gold', 'silver', 'bronze'];

/** One player's game: a bar of their finds with their place, and their time and slips below. */
function Made(props: { game: RoomGame; score: Score }): JSX.Element {
  function medal(): string {
    const { place, finds } = props.score;
    const hasOne = props.game.isFinished && finds > 0 && place <= MEDALS.length;
    return hasOne ? itemAt(MEDALS, place - 1) : '';
  }

  /** A race is told by its time, and the other game by the fastest find. */
  function time(): [label: string, text: string] | undefined {
    const { timeMs, fastestMs } = props.score;
    if (timeMs !== null) return [t.reports.columns.time, formatTime(timeMs)];
    if (fastestMs === null || GAMES[props.game.kind].isSelfPaced) return undefined;
    return [t.reports.columns.fastest, inSeconds(shownMs(fastestMs))];
  }

  return (
    <>
      <span class="bar" style={{ '--share': props.score.finds / findsToWin(props.game) }}>
        <span class="visually-hidden">{t.reports.columns.finds} </span>
        <b translate="no">
          {props.score.finds}/{findsToWin(props.game)}
        </b>{' '}
        <span class={`place ${medal()}`} translate="no">
          {ordinal(t.words.place, props.score.place)}
        </span>{' '}
      </span>
      <Show when={time()}>
        {(shown) => (
          <span title={shown()[0]}>
            <span class="visually-hidden">
              <Changing text={shown()[0]} />{' '}
            </span>
            <span translate="no">{shown()[1]}</span>{' '}
          </span>
        )}
      </Show>
      <Show when={props.score.hasTeamWon}>
        <span class="team-win" title={t.reports.columns.wins}>
          <Drawing id="crown" />
          <span class="visually-hidden">{t.reports.columns.wins} </span>
        </span>
      </Show>
      <Show when={props.score.wrongPresses > 0}>
        <span class="slips" title={t.reports.columns.wrongPresses}>
          <span class="visually-hidden">{t.reports.columns.wrongPresses} </span>
          <Icon name="close" />
          <span translate="no">{props.score.wrongPresses}</span>{' '}
        </span>
      </Show>
    </>
  );
}
