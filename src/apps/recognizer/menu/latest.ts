import { createSignal, onCleanup, onMount, type Accessor } from 'solid-js';
import { onStorageChange } from '#platform/storage/local.ts';
import { choices } from '../player/choices.ts';
import { session } from '../run/session.ts';

/** Games lapse and the day changes while the menu lies open. */
const RECHECK_MS = 5000;

/** Something that the menu reads from storage, kept up to date except during a run. */
export function useLatest<T>(read: () => T): Accessor<T | undefined> {
  const [value, setValue] = createSignal<T>();
  const refresh = (): void => void (session.$game.get() ?? setValue(read));
  onMount(() => {
    const timer = setInterval(refresh, RECHECK_MS);
    const stoppers = [
      session.openRuns.$waiting.subscribe(refresh),
      session.$game.listen(refresh),
      choices.$value.listen(refresh),
      onStorageChange(refresh),
      () => clearInterval(timer),
    ];
    onCleanup(() => stoppers.forEach((stop) => stop()));
  });
  return value;
}
