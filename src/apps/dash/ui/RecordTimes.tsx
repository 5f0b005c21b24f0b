import type { JSX } from 'solid-js';
import { range } from '../../../lib/list.ts';
import '../../../ui/styles/table.css';
import { beatsRecord, rungOf, TOP_ROUND, type Mode } from '../rules/ladder.ts';
import { bestMs, type BestTime } from '../rules/records.ts';
import { Table } from './Table.tsx';
import { useTexts } from './texts.ts';
import { timeAllowed, timeTaken } from './wording.ts';
import './Records.css';

const BONUS_MARK = '+';

/** A mode's rounds with their record times and, where given, the player's own. */
export function RecordTimes(props: { mode: Mode; bests?: readonly BestTime[] }): JSX.Element {
  const texts = useTexts();
  const { records, figures, modes } = texts.t;
  const own = (): BestTime[] => props.bests?.filter(({ mode }) => mode === props.mode) ?? [];
  const shown = <T,>(cells: T[]): T[] => (props.bests ? cells : cells.slice(0, -1));

  function cellsOf(round: number): JSX.Element[] {
    const rung = rungOf(props.mode, round);
    const ms = bestMs(own(), props.mode, round);
    const best = timeTaken(texts, ms);
    return shown([
      round,
      rung.pairs,
      timeAllowed(texts, rung.allowedMs) + (rung.refundMs > 0 ? BONUS_MARK : ''),
      timeTaken(texts, rung.recordMs),
      beatsRecord(ms ?? Infinity, rung) ? <mark title={records.beaten}>{best}</mark> : best,
    ]);
  }

  return (
    <div
      class="table-scroller records"
      role="region"
      aria-label={`${records.times}: ${modes[props.mode].name}`}
      tabindex="0"
    >
      <Table
        class="table"
        heads={shown([figures.round, records.pairs, records.time, figures.record, figures.best])}
        rows={range(Math.max(TOP_ROUND, own().length)).map((index) => cellsOf(index + 1))}
      />
      <p class="muted">
        {BONUS_MARK} {records.bonus}
      </p>
    </div>
  );
}
