import { createMemo, onMount, Show, untrack, type JSX } from 'solid-js';
import type { Question } from '../../../ui/Confirm.tsx';
import { useStore } from '../../../ui/store.ts';
import {
  playedOf,
  seatsOf,
  sittingOf,
  winsIn,
  type TableGame as Game,
} from '../rules/table-game.ts';
import { winnerOf } from '../rules/table.ts';
import { offeredWaits } from '../rules/waits.ts';
import type { TableTexts } from './messages/texts.ts';
import { playersOf } from './players.ts';
import type { TableStore } from './store.ts';
import { TableScreen } from './TableScreen.tsx';
import { WaitOffer } from './WaitOffer.tsx';

export interface GameProps {
  texts: TableTexts;
  t: { title: string; leave: Question & { label: string } };
}

function Sitting(props: GameProps & { store: TableStore; game: Game }): JSX.Element {
  const store = untrack(() => props.store);
  const history = useStore(store.$played, []);
  const names = createMemo(() => props.game.names);
  const players = createMemo(() => playersOf(props.texts.table, names()));
  const sitting = createMemo(() =>
    winnerOf(props.game) === undefined ? [] : sittingOf(history(), playedOf(props.game)),
  );
  const leave = (): void => void store.games.close();

  return (
    <TableScreen
      texts={props.texts}
      t={props.t}
      seating={store.seating}
      game={props.game}
      players={players()}
      wins={seatsOf(props.game).map((seat) => winsIn(sitting(), seat))}
      onPoints={store.score}
      onLeave={leave}
    >
      <Show when={store.seating === 'party' && offeredWaits(sitting())}>
        {(waits) => (
          <WaitOffer
            texts={props.texts}
            players={players()}
            before={props.game.waits}
            offered={waits()}
            onTake={() => store.start({ ...props.game, waits: waits() })}
          />
        )}
      </Show>
      <div class="row">
        <button class="button" type="button" onClick={leave}>
          {props.texts.table.done}
        </button>
        <button class="button primary" type="button" onClick={() => store.start(props.game)}>
          {props.texts.table.rematch}
        </button>
      </div>
    </TableScreen>
  );
}

/** This tab's duel or party, and its rematches. */
export function TableGame(props: GameProps & { store: TableStore }): JSX.Element {
  const { games } = untrack(() => props.store);
  const current = useStore(games.$game, undefined);
  onMount(() => games.resume());
  return <Show when={current()}>{(game) => <Sitting {...props} game={game()} />}</Show>;
}
