import { atom } from 'nanostores';
import { readHistoryState, replaceHistory, urlParams } from '#platform/page/address.ts';
import { onRestore } from '#platform/page/lifecycle.ts';
import { isRecord } from '#platform/storage/format.ts';
import { reachableStep, type SetupStep } from '../rules/setup.ts';
import { readUnderWay } from './games.ts';
import { startGame } from './session.ts';
import { changeSetup, clearSetup, dropStaleSetup, savedSetup, startOf } from './setup.ts';
import { unsavedFragment } from './unsaved.ts';

/** A browser that has dropped the oldest entries of a tab's history does not go back that far. */
const LONGEST_UNWIND_MS = 500;

/** The set-up step on show. It follows the address, as far as the stored players allow. */
export const $step = atom<SetupStep>(1);

/** True from Start game until the game's page loads, so that the cleared set-up is not shown. */
export const $leaving = atom(false);

/** How many of the set-up's entries lie before this one in the tab's history. */
function depth(): number {
  const state = readHistoryState();
  return isRecord(state) && typeof state.depth === 'number' ? state.depth : 0;
}

function followAddress(): void {
  if ($leaving.get()) return;
  const asked = urlParams().get('step');
  const step = reachableStep(asked, startOf(savedSetup.read()));
  if (asked !== String(step)) replaceHistory(readHistoryState(), `?step=${step}`);
  $step.set(step);
}

function arrive(): void {
  if ($leaving.get()) return;
  dropStaleSetup();
  followAddress();
  const { players, step } = savedSetup.read();
  if (players.length > 0 && step !== $step.get()) changeSetup(() => ({ step: $step.get() }));
}

/** Keeps the step in line with the address and the stored players. Returns the way to stop. */
export function followSetup(gameHref: string): () => void {
  function load(): void {
    $leaving.set(false);
    // Forward from a game that has just begun leads to a later step of a set-up that is gone.
    const isStarted = depth() > 0 && savedSetup.read().changedAt === 0 && readUnderWay().length > 0;
    if (isStarted) location.replace(gameHref);
    else arrive();
  }
  load();
  addEventListener('popstate', arrive);
  const stops = [savedSetup.$value.listen(followAddress), onRestore(load)];
  return () => {
    removeEventListener('popstate', arrive);
    for (const stop of stops) stop();
  };
}

export function goToStep(step: number): void {
  history.pushState({ depth: depth() + 1 }, '', `?step=${step}`);
  arrive();
}

/** Goes back to the set-up's first entry in the tab's history. */
function unwind(steps: number): Promise<unknown> {
  return new Promise((resolve) => {
    if (steps === 0) return resolve(undefined);
    addEventListener('popstate', resolve, { once: true });
    setTimeout(resolve, LONGEST_UNWIND_MS);
    history.go(-steps);
  });
}

/** Turns the set-up into a game. Its page takes the set-up's place, so that Back skips the steps. */
export async function finishSetup(gameHref: string): Promise<void> {
  const start = startOf(savedSetup.read());
  if (reachableStep('3', start) !== 3) return followAddress();
  $leaving.set(true);
  const steps = depth();
  // Clearing comes first, to make room where storage is nearly full.
  clearSetup();
  await startGame(start);
  // Starting the game wrote it to this history entry.
  replaceHistory({ depth: steps });
  await unwind(steps);
  location.replace(gameHref + unsavedFragment());
}
