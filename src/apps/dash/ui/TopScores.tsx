import { createMemo, Show, type JSX } from 'solid-js';
import { range } from '../../../lib/list.ts';
import { useSaved } from '../../../ui/store.ts';
import '../../../ui/styles/table.css';
import type { Mode } from '../rules/ladder.ts';
import { INITIALS_LENGTH, PLACES, topScores } from '../rules/records.ts';
import { scores } from '../stores/records.ts';
import { CardBack } from './Card.tsx';
import { Table } from './Table.tsx';
import { useTexts } from './texts.ts';
import './Records.css';

/** A mode's ten best games. `current` is the place to point out. */
export function TopScores(props: { mode: Mode; current?: number }): JSX.Element {
  const { records, figures } = useTexts().t;
  const kept = useSaved(scores);
  const top = createMemo(() => topScores(kept().rows, props.mode));
  const cellsOf = (index: number): JSX.Element[] => {
    const row = top()[index];
    const initials = row?.initials.padEnd(INITIALS_LENGTH, '–');
    return [index + 1, initials, row?.round, row?.score, row?.clicks];
  };
  return (
    <div
      class="table-scroller records top-scores"
      role="region"
      aria-label={records.scores}
      tabindex="0"
    >
      <Table
        class="table"
        heads={[records.place, records.name, figures.round, figures.score, figures.clicks]}
        rows={range(PLACES).map(cellsOf)}
        current={props.current}
      />
      <Show when={top().length === 0}>
        <p class="vacant">
          <CardBack />
          {records.empty}
        </p>
      </Show>
    </div>
  );
}
