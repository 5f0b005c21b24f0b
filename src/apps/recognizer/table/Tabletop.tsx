import {
  createEffect,
  createMemo,
  createSignal,
  Index,
  on,
  onCleanup,
  Show,
  untrack,
  type JSX,
} from 'solid-js';
import { plural } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { keepAwake } from '#platform/awake.ts';
import { afterPaint } from '#platform/page/lifecycle.ts';
import { FINISH_TUNE, matchTune, playTune, WRONG_TUNE } from '#platform/sound.ts';
import { useStore } from '#ui/store.ts';
import { Board, type Judged } from '../board/Board.tsx';
import type { Seat } from '../board/Seat.tsx';
import type { Faces } from '#decks/faces.tsx';
import type { Card } from '../rules/deal.ts';
import type { SeatView } from '../rules/games/game.ts';
import { GAMES } from '../rules/games/list.ts';
import { pilesOf } from '../rules/games/shed.ts';
import { deckOf } from '../rules/any-deck.ts';
import type { Press, Verdict } from '../rules/press.ts';
import { isFinished, seatsOf, setupOf, type TableGame } from '../rules/table-game.ts';
import { COUNTDOWN_MS } from '../scoreboard/Countdown.tsx';
import type { Arrangement } from './arrangement.ts';
import { layoutsFor } from './layouts.ts';
import { ClockRing, PlateClock } from './Clock.tsx';
import { cardAt, flightBetween, lyingAt, Pips, Place, type CardSpot } from './Place.tsx';
import type { Player } from './players.ts';
import { startSession, type OnProgress } from './session.ts';

interface Props {
  /** Only its progress may change. */
  game: TableGame;
  players: Player[];
  faces: Faces;
  arrangement: Arrangement;
  /** The score that a team has to beat. */
  best?: number;
  isPaused: boolean;
  onProgress: OnProgress;
}

/** Two cards with no middle one go by the names of the solo board's. */
const FACING_CARDS = ['current', 'next'];

/** The cards and plates of one game. */
export function Tabletop(props: Props): JSX.Element {
  const { game, onProgress } = untrack(() => ({ ...props }));
  const rules = GAMES[game.kind];
  const deck = deckOf(game.deck);
  const layOut = layoutsFor(deck, game.dealVersion);
  const setup = setupOf(game);
  const [computersPress, setComputersPress] = createSignal<Judged>();
  const session = startSession({
    rules,
    deck,
    setup,
    progress: game,
    countdownMs: isFinished(game) ? 0 : COUNTDOWN_MS,
    onProgress,
    onComputerPress: (press, verdict) => setComputersPress({ ...press, verdict }),
  });
  onCleanup(session.stop);
  onCleanup(keepAwake());
  createEffect(() => session.follow(props.game));
  createEffect(
    on(
      () => props.isPaused,
      (isPaused) => (isPaused ? session.pause() : session.resume()),
    ),
  );

  const moment = useStore(session.$moment, session.$moment.get());
  const seatView = (seat: number): SeatView => itemAt(moment().seats, seat);
  const turnedAt = createMemo(() => moment().turnedAt);
  const isCounting = createMemo(() => moment().now < turnedAt());
  const isOver = createMemo(() => moment().isOver);
  const isPlayable = createMemo(() => !isCounting() && !isOver());
  const faceDown = seatsOf(game).map((seat) =>
    createMemo(() => !isOver() && !seatView(seat).isFaceUp),
  );
  const isDown = (seat: number): boolean => itemAt(faceDown, seat)();
  const lying = createMemo(() => moment().cards);
  const cards = createMemo(() => layOut(lying()));

  // While the players search, the next cards are laid out, and the new one among them is drawn.
  const [expected, setExpected] = createSignal<Card>();
  function lookAhead(shown: Card[]): void {
    const [next] = session.nextCards().map(layOut);
    const card = next?.findLast((each) => !shown.includes(each));
    if (card) setExpected(card);
  }
  createEffect(on(cards, (shown) => afterPaint(() => lookAhead(shown))));

  const piles = rules.hasPiles ? pilesOf(game, game.names.length) : undefined;
  const goalAt = (seat: number): number => piles?.[seat] ?? game.target;

  // The cards come first. Scores, piles, ticks, the clock and the tune follow a frame later.
  const [painted, setPainted] = createSignal(untrack(moment));
  createEffect(on(moment, () => afterPaint(() => setPainted(moment()))));
  const paintedSeat = (seat: number): SeatView => itemAt(painted().seats, seat);
  const findsAt = (seat: number): number =>
    piles ? goalAt(seat) - paintedSeat(seat).score : paintedSeat(seat).score;
  const paintedCards = createMemo(() => painted().cards);
  const seconds = createMemo(() => Math.ceil((painted().clock?.leftMs ?? 0) / 1000));
  const gainedMs = createMemo(() => painted().clock?.gainedMs ?? 0);
  const isBeyondBest = createMemo(() => findsAt(0) > (props.best ?? Infinity));

  function cheer(): void {
    const share = Math.max(...seatsOf(game).map((seat) => findsAt(seat) / goalAt(seat)));
    if (isPlayable()) playTune(matchTune(Math.min(1, share)));
  }
  createEffect(on(paintedCards, cheer, { defer: true }));
  for (const isSo of [isOver, isBeyondBest])
    createEffect(on(isSo, (is) => is && playTune(FINISH_TUNE), { defer: true }));

  const spots = createMemo((): CardSpot[] => {
    const { seats, middle } = props.arrangement;
    return middle ? [...seats, { card: middle, turn: 0 }] : seats;
  });
  const styles = createMemo(() => spots().map((spot) => cardAt(spot, props.arrangement.cardPx)));
  const moves = createMemo(
    on(lying, (now, before) =>
      now.lying.map(({ draw }, place): Pick<Seat, 'flight' | 'isUncovered'> => {
        const from = before?.lying.findIndex((card) => card.draw === draw) ?? -1;
        if (from === place || !isPlayable()) return {};
        if (from < 0) return { isUncovered: rules.hasMiddle };
        return { flight: flightBetween(itemAt(spots(), from), itemAt(spots(), place)) };
      }),
    ),
  );
  const seats = createMemo(() =>
    cards().map((card, place): Seat => {
      const player = props.players[place];
      const laid = { card, style: styles()[place], ...moves()[place] };
      if (!player)
        return { ...laid, name: 'middle', label: t.table.middle, isFaceDown: isCounting() };
      const name = rules.hasMiddle ? `seat-${place}` : itemAt(FACING_CARDS, place);
      return {
        ...laid,
        name,
        label: player.name,
        isFaceDown: isDown(place),
        isInert: !!spots()[place]?.shrink,
      };
    }),
  );

  function onPress(press: Press): Verdict | undefined {
    const verdict = session.press(press);
    if (verdict === 'wrong') playTune(WRONG_TUNE);
    return verdict;
  }

  return (
    <Board
      seats={seats()}
      expected={expected()}
      playable={isPlayable()}
      faces={props.faces}
      onPress={onPress}
      judged={computersPress()}
    >
      <Show when={props.arrangement.middle}>
        {(middle) => (
          <>
            <Show when={rules.isTeam}>
              <ClockRing seconds={seconds()} lap={game.target} style={lyingAt(middle())} />
            </Show>
            <div
              class={`tabletop-piece card-back ${isCounting() ? 'middle-back' : 'middle-under'}`}
              style={lyingAt(middle())}
            />
          </>
        )}
      </Show>
      <Index each={props.arrangement.seats}>
        {(spot, seat) => {
          const player = createMemo(() => itemAt(props.players, seat));
          const secondsOut = createMemo(() =>
            isOver() ? 0 : Math.ceil(seatView(seat).sitsOutMs / 1000),
          );
          const score = createMemo(() => paintedSeat(seat).score);
          const hasFound = createMemo(
            () => !!rules.isTeam && isPlayable() && paintedSeat(seat).isDone,
          );
          return (
            <Place
              seat={seat}
              spot={spot()}
              cardPx={props.arrangement.cardPx}
              player={player()}
              score={score()}
              best={props.best}
              secondsOut={secondsOut()}
              hasFound={hasFound()}
              largestPile={piles && Math.max(...piles)}
              turnsAt={isDown(seat) ? turnedAt() : undefined}
              waitMs={isCounting() ? undefined : setup.waitsMs[seat]}
            >
              <Show
                when={rules.isTeam}
                fallback={<Pips score={score()} goal={goalAt(seat)} countsDown={!!piles} />}
              >
                <PlateClock seconds={seconds()} gainedMs={gainedMs()} />
                <span class="visually-hidden">{plural(t.words.cards, score())}</span>
              </Show>
            </Place>
          );
        }}
      </Index>
    </Board>
  );
}
