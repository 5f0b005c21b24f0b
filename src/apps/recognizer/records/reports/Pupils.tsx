// A homework's half of "Who": a row a pupil, with each try.
import { Index, Show, type JSX } from 'solid-js';
import { fill, formatPercent, formatTime } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { Icon } from '#ui/Icon.tsx';
import type { HandIn } from '#recognizer/rules/homework.ts';
import { foundIn, type PupilRow } from '#recognizer/rules/homework-report.ts';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import { useGradually } from './gradually.ts';
import { pupilName } from './overview.ts';
import { WhoTable, WrongCell, type Sorting } from './Who.tsx';
import { dateAndTime } from './wording.ts';

export function Pupils(props: Sorting & { rows: PupilRow[] }): JSX.Element {
  const rows = useGradually(() => props.rows);
  return (
    <WhoTable
      {...props}
      class="tries"
      ranking={t.reports.columns.best}
      last={t.reports.columns.tries}
      key={t.reports.triesKey}
    >
      <Index each={rows()}>{(row) => <Row row={row()} />}</Index>
    </WhoTable>
  );
}

function Row(props: { row: PupilRow }): JSX.Element {
  return (
    <tr class={colourOf(props.row.id)} data-report-row={props.row.name} translate="no">
      <th class="player" scope="row">
        <Mascot look={props.row.id} />
        <bdi>{pupilName(props.row)}</bdi>{' '}
      </th>
      <td class="wins">{formatPercent(foundIn(props.row.best) / props.row.best.itemCount)} </td>
      <WrongCell count={props.row.wrongPicks} />
      <td class="games">
        <ol>
          <Index each={props.row.tries}>{(handIn) => <Try handIn={handIn()} />}</Index>
        </ol>
      </td>
    </tr>
  );
}

function Try(props: { handIn: HandIn }): JSX.Element {
  return (
    <li>
      <span class="bar" style={{ '--share': foundIn(props.handIn) / props.handIn.itemCount }}>
        <b>
          {foundIn(props.handIn)}/{props.handIn.itemCount}
        </b>{' '}
        <span class="place">{fill(t.reports.try, { n: props.handIn.tryNumber })}</span>{' '}
      </span>
      <b>{formatTime(props.handIn.elapsedMs)} </b>
      <Show when={props.handIn.wrongPicks > 0}>
        <span class="slips" title={t.reports.columns.wrongPresses}>
          <span class="visually-hidden">{t.reports.columns.wrongPresses} </span>
          <Icon name="close" />
          {props.handIn.wrongPicks}{' '}
        </span>
      </Show>
      <span>{dateAndTime(props.handIn.finishedAt)} </span>
    </li>
  );
}
