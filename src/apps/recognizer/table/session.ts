// Runs a game's rules against the clock, for players who share one screen.
import { atom, type ReadableAtom } from 'nanostores';
import { steadyNow } from '#platform/clock.ts';
import { afterPaint, onHide, onShow } from '#platform/page/lifecycle.ts';
import { computerPress } from '../rules/computer.ts';
import type { Deck } from '../rules/deck.ts';
import type { Game, View } from '../rules/games/game.ts';
import type { Cards } from '../rules/table-cards.ts';
import type { Press, Verdict } from '../rules/press.ts';
import { msLeft, onClockAhead } from '../rules/sit-out.ts';
import type { Progress, Setup, TablePress } from '../rules/table.ts';

/** A won game cannot be corrected, so its last point waits for other touches of the same instant. */
const GATHER_MS = 50;
/** No fingertip is this broad. */
const PALM_PX = 80;
/** A timer that is this late was held up by a sleep, which not every device announces. */
const ASLEEP_MS = 3000;
/** While the computer searches, a timer runs this often, so that a sleep loses little of the search. */
const WATCH_MS = 1000;

export interface Moment extends View {
  /** On the steady clock. */
  now: number;
}

export interface TableSession {
  /** Changes with the game, when a card is due to turn, and with each second of a sit-out or clock. */
  $moment: ReadableAtom<Moment>;
  /** A person's press. On a seat that the computer plays it is ignored. */
  press(press: Press): Verdict | undefined;
  nextCards(): Cards[];
  /** Goes on from this progress, if another tab has played on. */
  follow(progress: Progress): void;
  /**
   * A game that would go on without its players stands still until `resume`, face down, with
   * `turnedAt` at Infinity. It does so by itself while the page is hidden.
   */
  pause(): void;
  resume(): void;
  stop(): void;
}

/** `isLeaving`: the page is being hidden, and may not run again. */
export type OnProgress = (progress: Progress, isLeaving: boolean) => void;

interface Options<State> {
  rules: Game<State>;
  deck: Deck;
  setup: Setup;
  /** Here and in `onProgress`, sit-outs are timed from the next turn, so no countdown uses them up. */
  progress: Progress;
  countdownMs: number;
  onProgress: OnProgress;
  /** Called while the cards on which it was made still lie. */
  onComputerPress?: (press: TablePress, verdict: Verdict) => void;
}

const shifted = ({ points, sitOuts, isTimeUp, clock }: Progress, aheadMs: number): Progress => ({
  points,
  isTimeUp,
  clock,
  sitOuts: sitOuts.map((sitOut) => onClockAhead(sitOut, aheadMs)),
});

/** What the players have done, whenever it was noted. */
const pressesIn = ({ points, sitOuts, isTimeUp, clock }: Progress): string =>
  JSON.stringify([
    points,
    !!isTimeUp,
    [clock?.leftMs, clock?.deals],
    sitOuts.flatMap(({ wrongPresses: n }, seat) => (n > 0 ? [seat, n] : [])),
  ]);

const isUnderWay = ({ now, turnedAt, isOver }: Moment): boolean => now >= turnedAt && !isOver;

export function startSession<State>(options: Options<State>): TableSession {
  const { rules, deck, setup, countdownMs, onProgress } = options;

  let isPaused = false;
  const hasComputer = !!setup.levels?.some(Boolean);
  const runsByItself = !!rules.isTeam || hasComputer;
  const standsStill = (): boolean => runsByItself && (isPaused || document.hidden);

  function opened(progress: Progress, inMs = countdownMs): State {
    if (standsStill()) return rules.start(deck, setup, { ...progress, sitOuts: [] });
    const at = Math.ceil(steadyNow() + inMs);
    return rules.move(deck, rules.start(deck, setup, shifted(progress, at)), { type: 'turn', at });
  }
  const settled = (from: State): State =>
    rules.move(deck, from, { type: 'settle', at: steadyNow() });
  const momentOf = (of: State, now = steadyNow()): Moment => ({ ...rules.view(of, now), now });

  let state = opened(options.progress);
  const $moment = atom(momentOf(state));
  let stored = options.progress;
  /** When the earliest correct press was made that is still to be settled. */
  let claimedAt: number | undefined;
  /** The game as it was before the last point was given, and when that point was pressed. */
  let contested: { state: State; at: number } | undefined;
  /** The seats on whose card a palm has come down since the last point. */
  const palms = new Set<number>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dueAt = Infinity;
  let isStopped = false;
  /** What the game last went on from. */
  let resumed = options.progress;
  /** The press that the computer will make, if nothing changes first. */
  let coming: TablePress | undefined;

  /** How long the cards that lie had lain before the game last went on. */
  const lookedBeforeMs = (): number =>
    (rules.progress(state).points.length === resumed.points.length && resumed.lookedMs) || 0;

  function show(next: State): void {
    state = next;
    const moment = momentOf(state);
    const counts = [moment.clock?.leftMs ?? 0, ...moment.seats.map(({ sitsOutMs }) => sitsOutMs)];
    const seconds = counts.flatMap((ms) => (ms && isUnderWay(moment) ? ms % 1000 || 1000 : []));
    coming = computerPress({
      rules,
      deck,
      setup,
      state,
      now: moment.now,
      lookedMs: lookedBeforeMs(),
    });
    if (coming) seconds.push(WATCH_MS, Math.max(0, coming.at - moment.now));
    dueAt = Math.min(rules.dueAt(state, moment.now), moment.now + Math.min(...seconds));
    clearTimeout(timer);
    if (dueAt < Infinity) timer = setTimeout(tick, Math.ceil(dueAt - moment.now));
    $moment.set(moment);
  }

  function reopen(progress: Progress, inMs?: number): void {
    contested = claimedAt = undefined;
    resumed = progress;
    show(opened(progress, inMs));
  }

  const hasSlept = (): boolean => runsByItself && steadyNow() > dueAt + ASLEEP_MS;
  /** The present, or the moment at which the device fell asleep. */
  const playedUntil = (): number => (hasSlept() ? dueAt : steadyNow());

  /** Stores the game as it stands, and goes on from there with a countdown when it can. */
  function interrupt(isLeaving = false): void {
    const { now, turnedAt } = $moment.get();
    // A countdown that was slept through has run all the same.
    const inMs = hasSlept() && now < turnedAt ? 0 : countdownMs;
    report(isLeaving);
    if (momentOf(state).isOver) show(state);
    else if (runsByItself) reopen(stored, inMs);
  }

  function tick(): void {
    if (hasSlept()) return interrupt();
    const due = coming && coming.at <= steadyNow() && coming;
    const verdict = due && take(due);
    if (verdict) options.onComputerPress?.(due, verdict);
    show(rules.move(deck, state, { type: 'tick', at: steadyNow() }));
    if ($moment.get().isOver) report();
  }

  function goOn(): void {
    if (!isStopped && !standsStill() && $moment.get().turnedAt === Infinity) reopen(stored);
  }

  function report(isLeaving = false): void {
    if (isStopped || $moment.get().turnedAt === Infinity) return;
    const now = playedUntil();
    state = rules.move(deck, state, { type: 'tick', at: now });
    const { turnedAt, isOver } = momentOf(state, now);
    const progress = shifted(rules.progress(state), -Math.max(now, turnedAt));
    // A team goes on with other cards. A rival goes on searching these, so a reload gains no time.
    const isSearching = hasComputer && !rules.isTeam && !isOver;
    if (isSearching) progress.lookedMs = lookedBeforeMs() + Math.max(0, Math.round(now - turnedAt));
    const isServing = !isOver && stored.sitOuts.some((sitOut) => msLeft(sitOut, 0) > 0);
    const hasAged = isServing || progress.lookedMs !== stored.lookedMs;
    if (pressesIn(progress) === pressesIn(stored) && !((isLeaving || hasSlept()) && hasAged))
      return;
    onProgress((stored = progress), isLeaving);
  }
  const watchers = [onHide(() => interrupt(true)), onShow(goOn)];

  /** Gives the point, unless it would win the game before the time to which touches are gathered. */
  function settle(gathersUntil = 0): void {
    if (isStopped || claimedAt === undefined) return;
    const next = settled(state);
    const waitMs = gathersUntil - steadyNow();
    if (waitMs > 0 && momentOf(next).isOver) return void setTimeout(() => settle(), waitMs);
    contested = { state, at: claimedAt };
    claimedAt = undefined;
    palms.clear();
    show(next);
    // Storing would hold up the next cards. After the last point there are none.
    if ($moment.get().isOver) report();
    else afterPaint(() => report());
  }

  /** A point is given with the next frame. A touch that was felt as early can still take it over. */
  function contest(press: Press): Verdict | undefined {
    if (!contested || press.at > contested.at) return undefined;
    if (rules.verdictOf(deck, contested.state, press) !== 'match') return undefined;
    state = rules.move(deck, contested.state, { type: 'press', ...press });
    claimedAt = press.at;
    settle();
    return 'match';
  }

  /** A palm is never wrong. So that it cannot try every symbol, only its first touch can be right. */
  function isPalm({ seat, contactPx = 0 }: Press, verdict: Verdict): boolean {
    if (contactPx <= PALM_PX) return false;
    if (verdict === 'wrong') palms.add(seat);
    return palms.has(seat);
  }

  function take(press: Press): Verdict | undefined {
    if ($moment.get().isOver) return undefined;
    const verdict = rules.verdictOf(deck, state, press);
    if (!verdict) return contest(press);
    if (isPalm(press, verdict)) return undefined;
    contested = undefined;
    show(rules.move(deck, state, { type: 'press', ...press }));
    if (verdict === 'wrong') {
      afterPaint(() => report());
      return verdict;
    }
    if (claimedAt === undefined) {
      const gathersUntil = steadyNow() + GATHER_MS;
      requestAnimationFrame(() => settle(gathersUntil));
    }
    claimedAt = Math.min(press.at, claimedAt ?? Infinity);
    return verdict;
  }

  show(state);
  return {
    $moment,
    press(press) {
      if (hasSlept()) interrupt();
      return setup.levels?.[press.seat] ? undefined : take(press);
    },
    nextCards: () => rules.nextCards(deck, state),
    follow(theirs) {
      if (pressesIn(theirs) === pressesIn(stored)) return;
      reopen((stored = theirs));
    },
    pause() {
      isPaused = true;
      interrupt(true);
    },
    resume() {
      isPaused = false;
      goOn();
    },
    stop() {
      isStopped = true;
      watchers.forEach((stopWatching) => stopWatching());
      clearTimeout(timer);
    },
  };
}
