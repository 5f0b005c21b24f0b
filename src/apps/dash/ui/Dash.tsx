import { createEffect, on, onMount, Show, type JSX } from 'solid-js';
import { keepSoundReady } from '#platform/sound.ts';
import { useStore } from '#ui/store.ts';
import { $game, resumeGame } from '../stores/game.ts';
import { Lobby } from './Lobby.tsx';
import { Play } from './Play.tsx';

function markKeyboardUse(): void {
  const mark = ({ type }: Event): void =>
    void document.documentElement.toggleAttribute('data-keys', type === 'keydown');
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, mark, true);
}

/** The page's island: the lobby, or the game that this tab has going. */
export function Dash(): JSX.Element {
  const game = useStore($game, undefined);
  onMount(() => {
    keepSoundReady();
    markKeyboardUse();
    resumeGame();
  });
  // The window that had the focus is gone; the lobby's button is ready a moment later.
  const focusStart = (): void =>
    document.querySelector<HTMLElement>('.dash-start .primary')?.focus();
  createEffect(on(game, (now, before) => before && !now && queueMicrotask(focusStart)));
  return (
    <Show when={game()} fallback={<Lobby />}>
      {(going) => <Play game={going()} />}
    </Show>
  );
}
