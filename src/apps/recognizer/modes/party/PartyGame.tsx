import { createMemo, on, onMount, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { useRecent, useStore } from '#ui/store.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import {
  playedOf,
  seatsOf,
  sittingOf,
  bestOf,
  isFinished,
  winsIn,
  type TableGame,
} from '#recognizer/rules/table-game.ts';
import { offeredHelp } from '#recognizer/rules/waits.ts';
import { EvenOut } from '#recognizer/table/EvenOut.tsx';
import { parties } from '#recognizer/table/history.ts';
import { playersOf } from '#recognizer/table/players.ts';
import { TableScreen } from '#recognizer/table/TableScreen.tsx';
import { BigScreen } from './big-screen/BigScreen.tsx';
import { partyStore as store } from './store.ts';

function Sitting(props: { game: TableGame }): JSX.Element {
  const history = useRecent(parties);
  const names = createMemo(() => props.game.names);
  const levels = createMemo(() => props.game.levels);
  const players = createMemo(() => playersOf(names(), levels()));
  const sitting = createMemo(() =>
    isFinished(props.game) ? sittingOf(history(), playedOf(props.game)) : [],
  );
  const startedAt = createMemo(() => props.game.startedAt);
  const best = createMemo(
    on([history, startedAt], ([games, at]) =>
      bestOf(
        games.filter((game) => game.startedAt !== at),
        props.game,
      ),
    ),
  );
  const leave = (): void => void store.games.close();

  return (
    <TableScreen
      texts={t.party}
      game={props.game}
      players={players()}
      wins={seatsOf(props.game).map((seat) => winsIn(sitting(), seat))}
      best={best()}
      onProgress={store.keepProgress}
      onLeave={leave}
    >
      <Show when={GAMES[props.game.kind].hasWaits && offeredHelp(sitting())}>
        {(help) => (
          <EvenOut
            game={props.game}
            players={players()}
            offered={help()}
            onTake={() => store.start({ ...props.game, ...help() })}
          />
        )}
      </Show>
      <div class="row">
        <button class="button" type="button" onClick={leave}>
          {t.table.done}
        </button>
        <button class="button primary" type="button" onClick={() => store.start(props.game)}>
          {t.table.rematch}
        </button>
      </div>
    </TableScreen>
  );
}

/** This tab's game, and its rematches. */
export function PartyGame(): JSX.Element {
  const current = useStore(store.games.$game, undefined);
  onMount(() => void store.resume());
  return (
    <Show when={current()}>
      {(game) => (
        <Show when={GAMES[game().kind].referee} fallback={<Sitting game={game()} />}>
          <BigScreen game={game()} />
        </Show>
      )}
    </Show>
  );
}
