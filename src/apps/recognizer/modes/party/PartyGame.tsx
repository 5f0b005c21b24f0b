import { createMemo, Index, onMount, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { useRecent, useStore } from '#ui/store.ts';
import { GAMES } from '#recognizer/rules/games/list.ts';
import {
  playedOf,
  seatsOf,
  sittingOf,
  winnerIn,
  winsIn,
  type TableGame,
} from '#recognizer/rules/table-game.ts';
import { offeredWaits } from '#recognizer/rules/waits.ts';
import { parties } from '#recognizer/table/history.ts';
import { playersOf, type Player } from '#recognizer/table/players.ts';
import { TableScreen } from '#recognizer/table/TableScreen.tsx';
import { fill } from '#i18n/format.ts';
import { Name } from '#ui/Name.tsx';
import { partyStore as store } from './store.ts';
import './WaitOffer.css';

interface OfferProps {
  players: Player[];
  /** In seconds, by seat. */
  before: number[];
  offered: number[];
  onTake: () => void;
}

/** The waits that would even the next game out, as a button that starts it. */
function WaitOffer(props: OfferProps): JSX.Element {
  const isNews = (seat: number): boolean => !!(props.offered[seat] || props.before[seat]);
  return (
    <button class="button wait-offer" type="button" data-once onClick={() => props.onTake()}>
      <b>{t.table.evenOut}</b>
      <span>
        <Index each={props.players}>
          {(player, seat) => (
            <Show when={isNews(seat)}>
              <span>
                <Name name={player().name} />{' '}
                <b>{fill(t.words.seconds, { n: props.offered[seat] ?? 0 })}</b>{' '}
              </span>
            </Show>
          )}
        </Index>
      </span>
    </button>
  );
}

function Sitting(props: { game: TableGame }): JSX.Element {
  const history = useRecent(parties);
  const names = createMemo(() => props.game.names);
  const players = createMemo(() => playersOf(names()));
  const sitting = createMemo(() =>
    winnerIn(props.game) === undefined ? [] : sittingOf(history(), playedOf(props.game)),
  );
  const leave = (): void => void store.games.close();

  return (
    <TableScreen
      texts={t.party}
      game={props.game}
      players={players()}
      wins={seatsOf(props.game).map((seat) => winsIn(sitting(), seat))}
      onProgress={store.keepProgress}
      onLeave={leave}
    >
      <Show when={GAMES[props.game.kind].hasWaits && offeredWaits(sitting())}>
        {(waits) => (
          <WaitOffer
            players={players()}
            before={props.game.waits}
            offered={waits()}
            onTake={() => store.start({ ...props.game, waits: waits() })}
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
  return <Show when={current()}>{(game) => <Sitting game={game()} />}</Show>;
}
