// The run on this page, which the board and the timer share. Each mode supplies a plan.
import { atom, onMount } from 'nanostores';
import type { SymbolId } from '../../../art/catalogue.ts';
import { startClock, type RunningClock } from '../../../platform/clock.ts';
import { onHide, onRestore } from '../../../platform/page/lifecycle.ts';
import { afterPaint } from '../../../platform/page/scheduling.ts';
import { deal, type Card, type Deal } from '../rules/deal.ts';
import { resultOf, type Recording, type Result } from '../rules/result.ts';
import { isFinished, pick, picksIn, type Run } from '../rules/run.ts';
import { $prepared, prepare } from './dealer.ts';
import {
  close,
  hold,
  keepOpen,
  openRuns,
  PATIENCE_MS,
  putDown,
  storedCopyOf,
  type ModeRun,
  type OpenRun,
} from './open-runs.ts';

export interface Plan {
  /** Makes a new run, to start or restart with. */
  fresh(): ModeRun;
  /** Called as a new run's first pair is shown. */
  onStart?(run: ModeRun): void;
  onRestart?(): void;
  /** The match times that the pace marker follows. */
  pace?(run: Run): number[] | undefined;
  /** Stores a result, and gives the address of the page that shows it. */
  keep(result: Result & Recording): string;
}

export interface Game {
  run: ModeRun;
  dealt: Deal;
  cards: Card[];
  pace?: number[];
  /** False once it is finished or given up; its cards may still be on screen. */
  isLive: boolean;
  resultsAt?: string;
}

const TENTH_MS = 100;

export const $game = atom<Game | undefined>();

/** Whether the run on this page ended by lying untouched. */
export const $lapsed = atom(false);

/** The run's clock, in whole tenths of a second. It ticks only while watched. */
export const $elapsedMs = atom(0);

interface Live {
  plan: Plan;
  clock: RunningClock;
  /** The clock at the last press. */
  touchedMs: number;
  /** Whether every press so far is stored. */
  isKept: boolean;
  /** Whether storage has taken the run. Only then can a press wait to be stored. */
  hasStorage: boolean;
  stop(): void;
}

let live: Live | undefined;
let isDealing = false;

/** The board calls this once it can show cards. No clock starts before then. */
export let boardIsReady: () => void;
const board = new Promise<void>((resolve) => (boardIsReady = resolve));

function show(ms: number): void {
  $elapsedMs.set(ms - (ms % TENTH_MS));
}

/** Deals a new run, or takes an open one up again, and starts the clock as its pair is shown. */
export async function begin(plan: Plan, resumed?: OpenRun): Promise<void> {
  if (live || isDealing) return;
  isDealing = true;
  const run = resumed ?? plan.fresh();
  const dealt = deal(run.seed, run.cards);
  const pace = plan.pace?.(run);
  const [cards] = await Promise.all([prepare(dealt), board]);
  await new Promise(requestAnimationFrame);
  isDealing = false;

  if (!resumed) plan.onStart?.(run);
  const clock = startClock(resumed?.clock);
  const stoppers = [
    clock.stop,
    onHide((isLeaving) => {
      keepPresses();
      putDown(run, clock.mark(), isLeaving);
    }),
    openRuns.$value.listen(catchUp),
    // The run may have gone on, or been given up, while this page lay in memory.
    onRestore(() => {
      halt();
      location.reload();
    }),
  ];
  live = {
    plan,
    clock,
    touchedMs: clock.read(),
    isKept: false,
    hasStorage: false,
    stop: () => stoppers.forEach((stop) => stop()),
  };
  show(live.touchedMs);
  $lapsed.set(false);
  $game.set({ run, dealt, cards, pace, isLive: true });
  $prepared.set(undefined);
  hold(asOpen(run, live));
  afterPaint(keepPresses);
}

const asOpen = (run: ModeRun, { clock, touchedMs }: Live): OpenRun => ({
  ...run,
  clock: clock.mark(),
  touchedMs,
  isHeld: true,
});

function keepPresses(): void {
  const run = $game.get()?.run;
  if (!run || !live || live.isKept) return;
  live.isKept = true;
  live.hasStorage = keepOpen(asOpen(run, live));
}

/** Follows another tab that plays the same run, so that neither can undo the other's picks. */
function catchUp(): void {
  const game = $game.get();
  const copy = game && storedCopyOf(game.run);
  if (!live || !copy || picksIn(copy) <= picksIn(game.run)) return;
  live.touchedMs = copy.touchedMs;
  $game.set({ ...game, run: copy });
}

function halt(change: Partial<Game> = {}): void {
  const game = $game.get();
  live?.stop();
  live = undefined;
  $game.set(game && { ...game, ...change, isLive: false });
}

export function giveUp(): void {
  const game = $game.get();
  if (game?.isLive) close(game.run);
  halt();
}

export function restart(): void {
  const plan = live?.plan;
  if (!plan) return;
  giveUp();
  plan.onRestart?.();
  void begin(plan);
}

/** Reads the clock, and ends a run that has lain untouched for too long. */
function tick(): number | undefined {
  if (!live) return undefined;
  const ms = live.clock.read();
  if (ms - live.touchedMs < PATIENCE_MS) {
    show(ms);
    return ms;
  }
  giveUp();
  $game.set(undefined);
  $lapsed.set(true);
  return undefined;
}

export function pickSymbol(symbol: SymbolId): void {
  const at = tick();
  const game = $game.get();
  if (at === undefined || !live || !game) return;
  const run = { ...game.run, ...pick(game.run, game.dealt, symbol, at) };
  if (isFinished(run)) {
    close(run);
    halt({ run, resultsAt: live.plan.keep(resultOf(run)) });
  } else {
    live.touchedMs = at;
    $game.set({ ...game, run });
    live.isKept = false;
    // Storing takes as long as showing the next pair, which comes first. But the tab's own copy
    // cannot wait: a reload does not see what the leaving page writes to it.
    if (live.hasStorage) afterPaint(keepPresses);
    else keepPresses();
  }
}

// Woken for each tenth and not each frame, the page is idle when a press comes.
onMount($elapsedMs, () => {
  let waiting: ReturnType<typeof setTimeout> | undefined;
  function follow(): void {
    clearTimeout(waiting);
    const ms = live?.clock.read();
    if (ms === undefined) return;
    waiting = setTimeout(
      () => {
        tick();
        follow();
      },
      TENTH_MS - (ms % TENTH_MS),
    );
  }
  const stopFollowing = $game.subscribe(follow);
  return () => {
    stopFollowing();
    clearTimeout(waiting);
  };
});
