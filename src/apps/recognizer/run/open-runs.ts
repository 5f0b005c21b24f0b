// Runs under way. They are stored after every press, so that no reload or lost tab ends one.
import * as z from 'zod/mini';
import { href } from '../../../i18n/links.ts';
import type { Locale } from '../../../i18n/locales.ts';
import { msSince } from '../../../lib/stopwatch.ts';
import { wallNow } from '../../../platform/clock.ts';
import { clockMark, rows, seed, timestamp, wholeNumber } from '../../../platform/storage/format.ts';
import { readHistoryState, replaceHistory, urlParams } from '../../../platform/page/address.ts';
import { saved, type SaveOutcome } from '../../../platform/storage/saved.ts';
import { DEAL_VERSION } from '../rules/deal.ts';
import { isFinished, isSameRun, type Run } from '../rules/run.ts';
import { playerName, size, times } from '../player/fields.ts';

/** A run that nobody has touched for this long counts as given up. */
export const PATIENCE_MS = 3_600_000;

const openRun = z.object({
  mode: z.enum(['ranked', 'replay', 'daily', 'challenge']),
  /** The day of a daily deal, or the code of a challenge. */
  tag: z.string(),
  name: playerName,
  cards: size,
  seed,
  deal: z.literal(DEAL_VERSION),
  startedAt: timestamp,
  matchedAt: times,
  wrongPicks: wholeNumber(),
  clock: clockMark,
  /** The run's clock at its last press. */
  touchedMs: wholeNumber(),
  /** Whether a tab still has the run, in view or not. */
  isHeld: z.catch(z.boolean(), false),
});

type Mode = z.infer<typeof openRun>['mode'];
export type ModeRun = Run & { mode: Mode; tag: string };
export type OpenRun = ModeRun & Pick<z.infer<typeof openRun>, 'clock' | 'touchedMs' | 'isHeld'>;

export const openRuns = saved<{ runs: OpenRun[] }>({
  key: 'open-runs',
  version: 1,
  schema: z.object({ runs: rows(openRun) }),
});

/** The tab's own copy says which run is this tab's, and stands in where storage fails. */
const tabCopy = z.object({ run: openRun, stored: z.boolean() });

export const isWaiting = (run: OpenRun): boolean =>
  !isFinished(run) && msSince(run.clock, wallNow()) - run.touchedMs < PATIENCE_MS;

const without = (run: Run, runs: OpenRun[]): OpenRun[] =>
  runs.filter((other) => !isSameRun(other, run) && isWaiting(other));

const store = (run: OpenRun): SaveOutcome =>
  openRuns.update(({ runs }) => ({ runs: [...without(run, runs), run] }));

/** Makes a run this tab's, ahead of storing it. */
export const hold = (run: OpenRun): void => replaceHistory({ run, stored: false });

/** Says whether storage took it. */
export function keepOpen(run: OpenRun): boolean {
  const stored = store(run) === 'saved';
  replaceHistory({ run, stored });
  return stored;
}

/** A run as it is stored now, which another tab may have taken further. */
export const storedCopyOf = (run: Run): OpenRun | undefined =>
  openRuns.read().runs.find((other) => isSameRun(other, run));

/** Notes the clock as the page hides. It never brings back a run that another tab has ended. */
export function putDown(run: Run, clock: OpenRun['clock'], isLeaving: boolean): void {
  const copy = storedCopyOf(run);
  if (!copy) return;
  const now = { ...copy, clock, isHeld: copy.isHeld && !isLeaving };
  if (store(now) !== 'saved') hold(now);
}

export function close(run: Run): void {
  openRuns.update(({ runs }) => ({ runs: without(run, runs) }));
  replaceHistory(null);
}

/** Whether a new run from the menu takes this one's place. A daily deal or a challenge waits on. */
export const yieldsToStart = ({ mode }: OpenRun): boolean => mode === 'ranked' || mode === 'replay';

export function makeWayForStart(): void {
  if (!openRuns.read().runs.some(yieldsToStart)) return;
  openRuns.update(({ runs }) => ({ runs: runs.filter((run) => !yieldsToStart(run)) }));
}

/** In this order: this tab's own run, the one that the address names, the latest that it `adopts`. */
export function runToResume(fits: (run: OpenRun) => boolean, adopts = fits): OpenRun | undefined {
  const own = z.safeParse(tabCopy, readHistoryState()).data;
  const unstored = own && !own.stored ? [own.run] : [];
  const waiting = [...unstored, ...openRuns.read().runs].filter(
    (run) => isWaiting(run) && fits(run),
  );
  return (
    waiting.find((run) => own && isSameRun(run, own.run)) ??
    waiting.find((run) => String(run.startedAt) === urlParams().get('run')) ??
    waiting.findLast(adopts)
  );
}

/** The address at which an open run goes on. */
export function wayBackTo(
  locale: Locale,
  { mode, tag, cards, seed, startedAt: run }: OpenRun,
): string {
  if (mode === 'daily') return href(locale, 'daily/', { run });
  if (mode === 'challenge') return href(locale, 'challenge/', { c: tag, run });
  return href(locale, 'play/', mode === 'replay' ? { cards, seed, run } : { cards, run });
}
