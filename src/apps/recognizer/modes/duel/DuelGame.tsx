import { onMount, Show, type JSX } from 'solid-js';
import type { SymbolNames } from '../../../../art/messages/index.ts';
import { phrase } from '../../../../i18n/text.ts';
import { Confetti } from '../../../../ui/Confetti.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Name } from '../../../../ui/Name.tsx';
import { useStore } from '../../../../ui/store.ts';
import type { DuelMessages } from './messages/index.ts';
import { scoreOf, winnerOf } from '../../rules/duel.ts';
import { duelStore } from './store.ts';
import { useBoardReady } from '../../board/ready.ts';
import '../../records/big-time.css';
import { DuelTable } from './DuelTable.tsx';
import { nameOf } from './names.ts';

export function DuelGame(props: { t: DuelMessages; names: SymbolNames }): JSX.Element {
  const ready = useBoardReady();
  const current = useStore(duelStore.games.$game, undefined);
  const leaveDuel = (): void => void duelStore.games.close();
  onMount(() => duelStore.games.resume());

  return (
    <Show when={ready() && current()}>
      {(duel) => (
        <main class="screen duel" translate="no">
          <h1 class="visually-hidden">{props.t.title}</h1>
          <DuelTable t={props.t} names={props.names} duel={duel()} />
          <Show when={winnerOf(duel()) !== undefined}>
            <Confetti />
            <Dialog title={props.t.over} onDismiss={leaveDuel}>
              {/* It takes the focus, so that a key still being pressed meets no button. */}
              <p class="centred winner" tabindex="-1" autofocus>
                <b>
                  {phrase(props.t.wins, {
                    name: <Name name={nameOf(props.t, duel(), winnerOf(duel()) ?? 0)} />,
                  })}
                </b>
              </p>
              <p class="big-time">
                {scoreOf(duel(), 0)} : {scoreOf(duel(), 1)}
              </p>
              <div class="row interrupts">
                <button class="button" type="button" onClick={leaveDuel}>
                  {props.t.done}
                </button>
                <button
                  class="button primary"
                  type="button"
                  onClick={() => duelStore.start(duel().names, duel().target)}
                >
                  {props.t.rematch}
                </button>
              </div>
            </Dialog>
          </Show>
        </main>
      )}
    </Show>
  );
}
