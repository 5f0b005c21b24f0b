import { atom, onMount } from 'nanostores';
import { replaceHistory, urlParams } from '../../../platform/page/address.ts';
import { onRestore } from '../../../platform/page/lifecycle.ts';
import { reachableStep, type SetupStep } from '../rules/setup.ts';
import { startGame } from './game.ts';
import { changeSetup, clearSetup, dropStaleSetup, savedSetup } from './setup.ts';
import { $spareFragment, keepSpare } from './spare.ts';

/** The set-up step on show. It follows the address, as far as the stored players allow. */
export const $step = atom<SetupStep>(1);

/** True from Start game until the game's page arrives: the cleared set-up is not to be shown. */
export const $leaving = atom(false);

function followAddress(): void {
  if ($leaving.get()) return;
  const asked = urlParams().get('step');
  const step = reachableStep(asked, savedSetup.read().players);
  if (asked !== String(step)) replaceHistory(null, `?step=${step}`);
  $step.set(step);
}

function arrive(): void {
  $leaving.set(false);
  dropStaleSetup();
  followAddress();
  const { players, step } = savedSetup.read();
  if (players.length > 0 && step !== $step.get()) changeSetup(() => ({ step: $step.get() }));
}

onMount($step, () => {
  arrive();
  addEventListener('popstate', arrive);
  const stops = [savedSetup.$value.listen(followAddress), onRestore(arrive)];
  return () => {
    removeEventListener('popstate', arrive);
    for (const stop of stops) stop();
  };
});

export function goToStep(step: number): void {
  history.pushState(null, '', `?step=${step}`);
  arrive();
}

/** Turns the set-up into a game, and opens it at `gameHref`. */
export function finishSetup(gameHref: string): void {
  const setup = savedSetup.read();
  if (reachableStep('3', setup.players) !== 3) return followAddress();
  $leaving.set(true);
  // Clearing comes first, to make room where storage is nearly full.
  clearSetup();
  keepSpare(startGame(setup));
  location.assign(gameHref + $spareFragment.get());
}
