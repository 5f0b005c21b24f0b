import { createEffect, createMemo, Index, on, onCleanup, Show, untrack, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { itemAt } from '#lib/list.ts';
import { keepAwake } from '#platform/awake.ts';
import { afterPaint } from '#platform/page/lifecycle.ts';
import { FINISH_TUNE, matchTune, playTune, WRONG_TUNE } from '#platform/sound.ts';
import { useStore } from '#ui/store.ts';
import { Board } from '../board/Board.tsx';
import type { Seat } from '../board/Seat.tsx';
import type { Faces } from '#decks/faces.tsx';
import type { SeatView } from '../rules/games/game.ts';
import { GAMES } from '../rules/games/list.ts';
import { deckOf } from '../rules/any-deck.ts';
import type { Press, Verdict } from '../rules/press.ts';
import { seatsOf, setupOf, winnerIn, type TableGame } from '../rules/table-game.ts';
import { Countdown, COUNTDOWN_MS } from '../scoreboard/Countdown.tsx';
import { colourOf } from '#ui/Mascot.tsx';
import type { Arrangement } from './arrangement.ts';
import { layoutsFor } from './layouts.ts';
import { CardBack, lyingAt, Plate, seatStyle } from './Place.tsx';
import type { Player } from './players.ts';
import { startSession, type OnProgress } from './session.ts';

interface Props {
  /** Only its progress may change. */
  game: TableGame;
  players: Player[];
  faces: Faces;
  arrangement: Arrangement;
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
  const session = startSession({
    rules,
    deck,
    setup,
    progress: game,
    countdownMs: winnerIn(game) === undefined ? COUNTDOWN_MS : 0,
    onProgress,
  });
  onCleanup(session.stop);
  onCleanup(keepAwake());
  createEffect(() => session.follow(props.game));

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

  // The next card is laid out while the players search, so that a point only has to draw it.
  createEffect(on(lying, () => afterPaint(() => session.nextCards().forEach(layOut))));

  function cheer(): void {
    const best = Math.max(...moment().seats.map(({ score }) => score));
    playTune(isOver() ? FINISH_TUNE : matchTune(best / rules.goalOf(game.target)));
  }
  createEffect(on(lying, cheer, { defer: true }));

  const styles = createMemo(() => {
    const { seats, middle } = props.arrangement;
    return [...seats.map((spot) => seatStyle(spot, middle)), middle && lyingAt(middle)];
  });
  const seats = createMemo(() =>
    cards().map((card, place): Seat => {
      const [player, style] = [props.players[place], styles()[place]];
      if (!player)
        return { name: 'middle', label: t.table.middle, card, style, isFaceDown: isCounting() };
      const name = rules.hasMiddle ? `seat-${place}` : itemAt(FACING_CARDS, place);
      return { name, label: player.name, card, style, isFaceDown: isDown(place) };
    }),
  );

  function onPress(press: Press): Verdict | undefined {
    const verdict = session.press(press);
    if (verdict === 'wrong') playTune(WRONG_TUNE);
    return verdict;
  }

  return (
    <Board seats={seats()} playable={isPlayable()} faces={props.faces} onPress={onPress}>
      <Show when={isCounting() && props.arrangement.middle}>
        {(middle) => <div class="tabletop-piece card-back" style={lyingAt(middle())} />}
      </Show>
      <Index each={props.arrangement.seats}>
        {(spot, seat) => {
          const player = createMemo(() => itemAt(props.players, seat));
          const secondsOut = createMemo(() =>
            isOver() ? 0 : Math.ceil(seatView(seat).sitsOutMs / 1000),
          );
          const points = createMemo(() => seatView(seat).score);
          const onCard = (): JSX.CSSProperties => lyingAt(spot().card, spot().turn);
          return (
            <div class={colourOf(player().look)} classList={{ 'sits-out': secondsOut() > 0 }}>
              <div class="tabletop-piece tabletop-rim" style={onCard()} aria-hidden="true">
                <Show when={secondsOut()} keyed>
                  {(seconds) => <b>{seconds}</b>}
                </Show>
              </div>
              <Show when={isDown(seat) && turnedAt()} keyed>
                {(at) => (
                  <CardBack
                    look={player().look}
                    style={onCard()}
                    waitMs={isCounting() ? undefined : setup.waitsMs[seat]}
                  >
                    <Countdown endsAt={at} silent={seat > 0} />
                  </CardBack>
                )}
              </Show>
              <Plate
                seat={seat}
                spot={spot()}
                player={player()}
                points={points()}
                target={rules.goalOf(game.target)}
                secondsOut={secondsOut()}
              />
            </div>
          );
        }}
      </Index>
    </Board>
  );
}
