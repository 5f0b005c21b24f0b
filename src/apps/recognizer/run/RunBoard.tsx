import { createEffect, createMemo, Show, type JSX } from 'solid-js';
import type { SymbolId } from '../../../art/catalogue.ts';
import type { SymbolNames } from '../../../art/messages/index.ts';
import { FINISH_TUNE, playTune } from '../../../platform/sound.ts';
import { useStore } from '../../../ui/store.ts';
import type { Messages } from '../messages/index.ts';
import { pairFrom } from '../rules/deal.ts';
import { $prepared } from './dealer.ts';
import { $game, boardIsReady, pickSymbol } from './session.ts';
import { useBoardReady } from '../board/ready.ts';
import { SoloBoard } from '../board/SoloBoard.tsx';

/** The board of a timed run, in any mode. */
export function RunBoard(props: { t: Messages['board']; names: SymbolNames }): JSX.Element {
  const game = useStore($game, undefined);
  const prepared = useStore($prepared, undefined);
  const matches = (): number => game()?.run.matchedAt.length ?? 0;
  // Not a conditional in the prop: Solid makes a memo of that at each read, and a press would leak it.
  const answer = (): SymbolId | undefined =>
    game()?.isLive ? game()?.dealt.answers[matches()] : undefined;
  const resultsAt = createMemo(() => game()?.resultsAt);

  const ready = useBoardReady();
  createEffect(() => ready() && boardIsReady());
  createEffect(() => {
    const address = resultsAt();
    // Replaced, so that Back from the results does not deal another run.
    if (address) setTimeout(() => location.replace(address), playTune(FINISH_TUNE));
  });

  return (
    <Show when={ready() && (game()?.cards ?? prepared())}>
      {(cards) => (
        <SoloBoard
          t={props.t}
          names={props.names}
          pair={pairFrom(cards(), matches())}
          answer={answer()}
          progress={(matches() + 1) / (cards().length - 1)}
          unseen={!game()}
          onPick={pickSymbol}
        />
      )}
    </Show>
  );
}
