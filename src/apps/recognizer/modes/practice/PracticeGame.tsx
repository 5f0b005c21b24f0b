import { onMount, Show, type JSX } from 'solid-js';
import { useStore } from '../../../../ui/store.ts';
import { practiceStore } from './store.ts';
import { useBoardReady } from '../../board/ready.ts';
import { PracticeScreen, type PracticeProps } from './PracticeScreen.tsx';

export function PracticeGame(props: PracticeProps): JSX.Element {
  const ready = useBoardReady();
  const current = useStore(practiceStore.games.$game, undefined);
  onMount(() => practiceStore.games.resume());
  return (
    <Show when={ready() && current()}>
      {(practice) => <PracticeScreen {...props} practice={practice()} />}
    </Show>
  );
}
