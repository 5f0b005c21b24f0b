// Runs the table's rules against the clock, for players who share one screen.
import { atom, type ReadableAtom } from 'nanostores';
import { steadyNow } from '../../../platform/clock.ts';
import { onHide } from '../../../platform/page/lifecycle.ts';
import { afterPaint } from '../../../platform/page/scheduling.ts';
import type { Press, Verdict } from '../rules/press.ts';
import type { DeckCards } from '../rules/table-cards.ts';
import {
  bestClaim,
  openTable,
  play,
  scoreOf,
  verdictOf,
  winnerOf,
  type Find,
  type Table,
  type TableOrder,
} from '../rules/table.ts';

/** A won game cannot be corrected, so its last point waits for other touches of the same instant. */
const GATHER_MS = 50;
/** No fingertip is this broad. */
const PALM_PX = 80;

export interface Moment {
  table: Table;
  /** On the steady clock. */
  now: number;
}

export interface TableSession {
  /** Changes with the table, and whenever a card is due to turn or a sit-out to end. */
  $moment: ReadableAtom<Moment>;
  press(press: Press): Verdict | undefined;
  /** Goes on from these points, if another tab has played on. */
  follow(points: readonly Find[]): void;
  stop(): void;
}

interface Options {
  deck: DeckCards;
  order: TableOrder;
  points: readonly Find[];
  countdownMs: number;
  onPoints: (points: Find[]) => void;
}

function nextChange({ table, now }: Moment): number {
  const turns = [0, ...table.waitsMs].map((ms) => (table.turnedAt ?? 0) + ms);
  return Math.min(...[...turns, ...table.outUntil.map((at) => at ?? 0)].filter((at) => at > now));
}

export function startSession({
  deck,
  order,
  points,
  countdownMs,
  onPoints,
}: Options): TableSession {
  const opened = (from: readonly Find[]): Table =>
    play(deck, openTable(deck, order, from), { type: 'turn', at: steadyNow() + countdownMs });
  const $moment = atom({ table: opened(points), now: steadyNow() });
  const current = (): Table => $moment.get().table;
  /** The table as it was before the last point was given. */
  let contested: Table | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  let isReported = true;

  function show(table: Table): void {
    const moment = { table, now: steadyNow() };
    const inMs = Math.ceil(nextChange(moment) - moment.now);
    clearTimeout(timer);
    if (inMs < Infinity) timer = setTimeout(() => show(current()), inMs);
    $moment.set(moment);
  }

  function report(): void {
    if (isStopped || isReported) return;
    isReported = true;
    onPoints(current().points);
  }
  const stopWatching = onHide(report);

  function settle(table: Table): void {
    if (isStopped || table.claims.length === 0) return;
    contested = table;
    isReported = false;
    show(play(deck, table, { type: 'settle', at: steadyNow() }));
    // Storing would hold up the next cards. After the last point there are none.
    if (winnerOf(current()) === undefined) afterPaint(report);
    else report();
  }

  /** A point is given with the next frame. A touch that was felt as early can still take it over. */
  function contest(press: Press): Verdict | undefined {
    const claim = contested && bestClaim(contested);
    if (!contested || !claim || press.at - (contested.turnedAt ?? 0) > claim.ms) return undefined;
    if (verdictOf(deck, contested, press) !== 'match') return undefined;
    settle(play(deck, contested, { type: 'press', ...press }));
    return 'match';
  }

  show(current());
  return {
    $moment,
    press(press) {
      const table = current();
      if (winnerOf(table) !== undefined) return undefined;
      const verdict = verdictOf(deck, table, press);
      if (!verdict) return contest(press);
      if (verdict === 'wrong' && (press.contactPx ?? 0) > PALM_PX) return undefined;
      show(play(deck, table, { type: 'press', ...press }));
      if (verdict === 'match' && table.claims.length === 0) {
        const wins = scoreOf(table, press.seat) === table.target - 1;
        if (wins) setTimeout(() => settle(current()), GATHER_MS);
        else requestAnimationFrame(() => settle(current()));
      }
      return verdict;
    },
    follow(theirs) {
      if (JSON.stringify(theirs) === JSON.stringify(current().points)) return;
      contested = undefined;
      show(opened(theirs));
    },
    stop() {
      isStopped = true;
      stopWatching();
      clearTimeout(timer);
    },
  };
}
