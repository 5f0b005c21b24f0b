import { createSignal, onMount, type Accessor } from 'solid-js';
import { loadSprite } from '../../../../art/sprite.ts';
import { keepSoundReady } from '../../../../platform/sound.ts';

/** Gets a board's drawings and sound ready. True once cards can be shown. */
export function useBoardReady(): Accessor<boolean> {
  const [ready, setReady] = createSignal(false);
  onMount(() => {
    keepSoundReady();
    void loadSprite().then(() => setReady(true));
  });
  return ready;
}
