// One homework on a pupil's page: whose try goes on, round by round, until it can be handed in.
import { atom, type ReadableAtom } from 'nanostores';
import * as z from 'zod/mini';
import type { LinkRefusal } from '#lib/link-code.ts';
import { union } from '#lib/list.ts';
import { wallNow } from '#platform/clock.ts';
import { readHistoryState, replaceHistory, urlParams } from '#platform/page/address.ts';
import { withStorageLock } from '#platform/storage/lock.ts';
import { underWay, type UnderWay } from '#platform/storage/under-way.ts';
import type { RoundSession } from '#recognizer/practice/session.ts';
import { homeworkFragment, homeworkInFragment } from '#recognizer/records/homework/link.ts';
import { homeworks } from '#recognizer/records/homework/store.ts';
import { roundsOf, type Homework } from '#recognizer/rules/homework.ts';
import type { ModeRun, OpenRun } from '#recognizer/run/open-runs.ts';
import type { Session } from '#recognizer/run/session.ts';
import {
  OPEN_HOMEWORK,
  practiceRoundOf,
  scoredSession,
  scoreOf,
  timedPlan,
  tryIn,
  type PracticeRound,
} from './rounds.ts';
import {
  after,
  identify,
  latestBy,
  newTry,
  pupilTry,
  tries,
  withRoundDone,
  type Score,
  type Try,
} from './tries.ts';

/** The menu's way back names a try by its start. */
const isInAddress = ({ startedAt }: Try): boolean => `${startedAt}` === urlParams().get('try');

/** The homework in the address or, where the menu leads back to a try, that try's. */
export async function homeworkInAddress(): Promise<Homework | LinkRefusal> {
  const sent = homeworkInFragment(location.hash);
  if (sent !== 'missing') return sent;
  const id = tries.recent().find(isInAddress)?.homework;
  const kept = (await homeworks.all()).find((one) => one.id === id);
  if (kept) replaceHistory(readHistoryState(), location.search + homeworkFragment(kept));
  return kept ?? 'missing';
}

export interface HomeworkStore {
  /** This homework's tries on this device, the earliest first. */
  $tries: ReadableAtom<Try[]>;
  /** The try whose latest round's ending is on show. */
  $ended: ReadableAtom<Try | undefined>;
  /** The try that was last gone back to, whose name the form then offers. */
  $chosen: ReadableAtom<Try | undefined>;
  rounds: UnderWay<PracticeRound>;
  roundSession: RoundSession;
  /** Goes on with what this tab was showing. Call it before `start`. */
  open(): Promise<void>;
  /** Goes on with this pupil's try, or begins their next. */
  start(name: string): Promise<void>;
  /** Back to the name and Start. A round of practice waits. */
  leave(): void;
  /** Shows a try where it stands. It starts no clock: a timed round waits for a press. */
  goBackTo(one: Try): Promise<void>;
  noteHandedIn(one: Try): Promise<void>;
  /** Gives a try that was played under the wrong name to the right one. */
  rename(one: Try, name: string): Promise<void>;
}

/** In the tab's history entry, so that a reload keeps an ending. */
const shownEnding = z.object({ ended: pupilTry });

const isAtSameRound = (one: Try, other?: Try): boolean =>
  !!other && identify(other) === identify(one) && other.roundsDone === one.roundsDone;

export function createHomeworkStore(session: Session, homework: Homework): HomeworkStore {
  const $tries = atom<Try[]>([]);
  const $ended = atom<Try | undefined>();
  const $chosen = atom<Try | undefined>();
  const rounds = underWay(OPEN_HOMEWORK);
  const isOurs = (one?: Try): boolean => one?.homework === homework.id;
  let isStarting = false;

  /** Adds to the tries that this page knows, which stand in where storage refuses them. */
  function learn(newer: Try[]): Try[] {
    const all = union(newer.filter(isOurs), $tries.get(), identify);
    $tries.set(all.sort((a, b) => a.startedAt - b.startedAt));
    return all;
  }

  function keep(one: Try): void {
    tries.keep(one);
    learn([one]);
  }

  function show(ended?: Try): void {
    replaceHistory(ended ? { ended } : null);
    $ended.set(ended);
  }

  /** Call it under the storage lock. */
  function endRound(one: Try, score: Score): void {
    const done = withRoundDone(one, score);
    const isLast = done.roundsDone === roundsOf(homework.deck.items.length, done.kind).length;
    // One round can be open in two tabs. Its second finish has seen the cards, so the first stands.
    const counted =
      tries
        .recent()
        .find((it) => identify(it) === identify(one) && it.roundsDone > one.roundsDone) ??
      (isLast ? { ...done, finishedAt: wallNow() } : done);
    keep(counted);
    show(counted);
  }

  function playTimed(one: Try, resumed?: OpenRun): Promise<void> {
    const onBegin = (begun: Try): void => void withStorageLock(() => keep(begun));
    return session.begin(timedPlan(homework, one, { onBegin, onEnd: endRound }), resumed);
  }

  /** The timed round of a try whose clock is running, which this tab then takes up. */
  function resumeRun(one: Try): OpenRun | undefined {
    const fits = (run: ModeRun): boolean => isAtSameRound(one, tryIn(run));
    return session.openRuns.resume(fits, fits);
  }

  async function play(one: Try): Promise<void> {
    if (one.kind === 'clock') return playTimed(one, resumeRun(one));
    const fits = (round: PracticeRound): boolean => isAtSameRound(one, round.try);
    if (rounds.resume(fits, fits)) return;
    await withStorageLock(() => keep(one));
    await rounds.keep(await practiceRoundOf(homework, one));
  }

  async function goBackTo(one: Try): Promise<void> {
    if (one.finishedAt !== undefined) return show(one);
    if (one.kind === 'practice' || resumeRun(one)) return play(one);
    if (one.roundsDone > 0) show(one);
    else $chosen.set(one);
  }

  return {
    $tries,
    $ended,
    $chosen,
    rounds,
    goBackTo,
    noteHandedIn: (one) => withStorageLock(() => keep({ ...one, isHandedIn: true })),
    roundSession: scoredSession(rounds, (round) => {
      void withStorageLock(() => {
        void rounds.close();
        endRound(round.try, scoreOf(round, homework));
      });
    }),
    async open() {
      const ended = shownEnding.safeParse(readHistoryState()).data?.ended;
      if (ended && isOurs(ended)) $ended.set(learn([ended])[0]);
      const all = await tries.all();
      learn(all);
      const run = session.openRuns.resume((one) => isOurs(tryIn(one)));
      const timed = run && tryIn(run);
      const named = $tries.get().find(isInAddress);
      // The address names a try only once: a reload shows whatever has been done since.
      if (named) replaceHistory(readHistoryState(), location.pathname + location.hash);
      if (timed) await playTimed(timed, run);
      else if (named) await goBackTo(named);
      else rounds.resume((round) => isOurs(round.try));
    },
    async start(name) {
      if (isStarting) return;
      isStarting = true;
      // Another tab may have played on. What storage refused is further than its copy there.
      const known = new Map($tries.get().map((one) => [identify(one), one.roundsDone]));
      const newer = tries
        .recent()
        .filter((one) => one.roundsDone >= (known.get(identify(one)) ?? 0));
      const last = latestBy(learn(newer), name);
      const goesOn = last && last.finishedAt === undefined;
      await play(goesOn ? last : newTry(homework, name, wallNow(), last)).finally(
        () => (isStarting = false),
      );
      $ended.set(undefined);
    },
    leave() {
      $chosen.set(undefined);
      rounds.release();
      show(undefined);
    },
    async rename(one, name) {
      const others = $tries.get().filter((other) => identify(other) !== identify(one));
      const renamed = {
        ...one,
        ...after(latestBy(others, name), name, one.startedAt),
        isHandedIn: undefined,
      };
      await withStorageLock(() => keep(renamed));
      show(renamed);
    },
  };
}
