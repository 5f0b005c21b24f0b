// A stretch of play that this device times by itself: one pair, or a whole race.
import { atom, type ReadableAtom } from 'nanostores';
import { startClock, steadyNow, wallNow, type RunningClock } from '../../../../platform/clock.ts';
import { judge, type Press, type Verdict } from '../../rules/press.ts';
import { SIT_OUT_MS } from '../../rules/table.ts';

export interface AttemptState {
  isShown: boolean;
  isOut: boolean;
  /** How many of the answers have been found. */
  found: number;
  /** From the showing to the latest find on this page. */
  ms?: number;
}

export interface Attempt {
  $state: ReadableAtom<AttemptState>;
  /** Since the showing. */
  elapsedMs(): number;
  press(press: Press): Verdict | undefined;
  stop(): void;
}

/** Cards that are shown later than this, as after a reload, are timed from when they were due. */
const LATE_MS = 1000;

/** Shows the cards at `turnsAt` on the steady clock, and answers presses without the room. */
export function startAttempt(answers: readonly string[], found: number, turnsAt: number): Attempt {
  const $state = atom<AttemptState>({ isShown: false, isOut: false, found });
  const change = (changes: Partial<AttemptState>): void =>
    $state.set({ ...$state.get(), ...changes });
  // The steady clock stands still if the phone falls asleep during the countdown.
  const dueAt = wallNow() + turnsAt - steadyNow();
  let clock: RunningClock | undefined;
  let lastMatch: Press | undefined;
  let outUntil = -Infinity;
  let frame = 0;

  function show(): void {
    change({ isShown: true });
    const lateMs = wallNow() - dueAt;
    clock = startClock({ ms: lateMs > LATE_MS ? lateMs : 0, wall: wallNow() });
  }

  // A timer drops a fraction of a millisecond, and the room hears no press before its own time.
  let timer = setTimeout(
    () => (frame = requestAnimationFrame(show)),
    Math.ceil(turnsAt - steadyNow()),
  );

  return {
    $state,
    elapsedMs: () => clock?.read() ?? 0,
    press(press) {
      if (!clock || press.at < outUntil) return undefined;
      const { found } = $state.get();
      const verdict = judge(press, answers[found], lastMatch);
      if (verdict === 'match') {
        lastMatch = press;
        const ms = Math.max(0, Math.round(clock.read() - (steadyNow() - press.at)));
        change({ found: found + 1, ms, isOut: false });
      } else if (verdict === 'wrong') {
        outUntil = press.at + SIT_OUT_MS;
        clearTimeout(timer);
        timer = setTimeout(() => change({ isOut: false }), outUntil - steadyNow());
        change({ isOut: true });
      }
      return verdict;
    },
    stop() {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
      clock?.stop();
    },
  };
}
