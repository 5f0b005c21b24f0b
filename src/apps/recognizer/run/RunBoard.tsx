import { createEffect, createMemo, onCleanup, Show, type JSX } from 'solid-js';
import type { SymbolNames } from '../../../art/messages/index.ts';
import { FINISH_TUNE, playTune } from '../../../platform/sound.ts';
import { useStore } from '../../../ui/store.ts';
import type { BoardMessages } from '../board/messages/index.ts';
import { useBoardReady } from '../board/ready.ts';
import { SoloBoard } from '../board/SoloBoard.tsx';
import { symbolFaces } from '../decks/faces.tsx';
import { shownName } from '../player/PlayerName.tsx';
import { pairFrom } from '../rules/deal.ts';
import { isGuesswork } from '../rules/result.ts';
import { session } from './page-session.ts';

interface Props {
  t: BoardMessages;
  names: SymbolNames;
  /** What a player who gave no name is called. */
  player: string;
}

/** The board of a timed run, in any mode. */
export function RunBoard(props: Props): JSX.Element {
  const game = useStore(session.$game, undefined);
  const upcoming = useStore(session.dealer.$cards, undefined);
  const matches = createMemo(() => game()?.run.matchedAt.length ?? 0);
  const isLive = createMemo(() => game()?.isLive ?? false);
  const name = createMemo(() => shownName(game()?.run.name ?? '', props));
  const resultsAt = createMemo(() => game()?.resultsAt);
  const isPraised = (run = game()?.run): boolean => !!run && !isGuesswork(run);

  const faces = createMemo(() => symbolFaces(props.names));

  const ready = useBoardReady();
  createEffect(() => ready() && session.boardIsReady());
  createEffect(() => {
    const address = resultsAt();
    if (!address) return;
    const tuneMs = isPraised() ? playTune(FINISH_TUNE) : 0;
    // Replaced, so that Back from the results does not deal another run.
    const timer = setTimeout(() => location.replace(address), tuneMs);
    onCleanup(() => clearTimeout(timer));
  });

  return (
    <Show when={ready() && (game()?.cards ?? upcoming())}>
      {(cards) => (
        <SoloBoard
          t={props.t}
          faces={faces()}
          player={name()}
          pair={pairFrom(cards(), matches())}
          playable={isLive()}
          progress={(matches() + 1) / (cards().length - 1)}
          unseen={!game()}
          onPress={session.press}
        />
      )}
    </Show>
  );
}
