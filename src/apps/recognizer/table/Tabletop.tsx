import { createEffect, createMemo, Index, on, onCleanup, Show, untrack, type JSX } from 'solid-js';
import { itemAt } from '../../../lib/list.ts';
import { keepAwake } from '../../../platform/awake.ts';
import { afterPaint } from '../../../platform/page/scheduling.ts';
import { FINISH_TUNE, matchTune, playTune, WRONG_TUNE } from '../../../platform/sound.ts';
import { useStore } from '../../../ui/store.ts';
import { Board } from '../board/Board.tsx';
import type { Seat } from '../board/Seat.tsx';
import type { Faces } from '../decks/faces.tsx';
import { deckOf } from '../rules/own/deck.ts';
import type { Press, Verdict } from '../rules/press.ts';
import { cardsAfter, type Seating } from '../rules/table-cards.ts';
import { seatsOf, waitOf, type TableGame } from '../rules/table-game.ts';
import { isFaceUp, isSittingOut, scoreOf, scoresOf, winnerOf, type Find } from '../rules/table.ts';
import { Countdown, COUNTDOWN_MS } from '../together/Countdown.tsx';
import { colourOf } from '../together/looks.ts';
import type { Arrangement } from './arrangement.ts';
import { layoutsFor } from './layouts.ts';
import type { TableMessages } from './messages/index.ts';
import { CardBack, Plate } from './Place.tsx';
import type { Player } from './players.ts';
import { startSession } from './session.ts';
import { lyingAt, seatStyle } from './styles.ts';

interface Props {
  t: TableMessages;
  seating: Seating;
  /** Only its points may change. */
  game: TableGame;
  players: Player[];
  faces: Faces;
  arrangement: Arrangement;
  onPoints: (points: Find[]) => void;
}

const DUEL_SEATS = ['current', 'next'];

/** The cards and plates of one game. */
export function Tabletop(props: Props): JSX.Element {
  const { game, seating, onPoints } = untrack(() => ({ ...props }));
  const deck = deckOf(game.deck);
  const layOut = layoutsFor(deck, game.dealVersion);
  const waitsMs = seatsOf(game).map((seat) => 1000 * waitOf(game, seat));
  const session = startSession({
    deck: deck.cards,
    order: { seating, seed: game.seed, target: game.target, waitsMs },
    points: game.points,
    countdownMs: winnerOf(game) === undefined ? COUNTDOWN_MS : 0,
    onPoints,
  });
  onCleanup(session.stop);
  onCleanup(keepAwake());
  createEffect(() => session.follow(props.game.points));

  const moment = useStore(session.$moment, session.$moment.get());
  const table = createMemo(() => moment().table);
  const turnedAt = createMemo(() => table().turnedAt ?? 0);
  const isCounting = createMemo(() => moment().now < turnedAt());
  const isOver = createMemo(() => winnerOf(table()) !== undefined);
  const isPlayable = createMemo(() => !isCounting() && !isOver());
  const faceDown = seatsOf(game).map((seat) =>
    createMemo(() => !isOver() && !isFaceUp(table(), seat, moment().now)),
  );
  const isDown = (seat: number): boolean => itemAt(faceDown, seat)();
  const lying = createMemo(() => table().cards);
  const cards = createMemo(() => layOut(lying()));

  // The next card is laid out while the players search, so that a point only has to draw it.
  createEffect(() => {
    const now = lying();
    afterPaint(() => seatsOf(game).forEach((taker) => layOut(cardsAfter(deck.cards, now, taker))));
  });

  function cheer(): void {
    playTune(isOver() ? FINISH_TUNE : matchTune(Math.max(...scoresOf(table())) / game.target));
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
        return { name: 'middle', label: props.t.middle, card, style, isFaceDown: isCounting() };
      const name = seating === 'duel' ? itemAt(DUEL_SEATS, place) : `seat-${place}`;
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
          const isOut = createMemo(() => isSittingOut(table(), seat, moment().now));
          const points = createMemo(() => scoreOf(table(), seat));
          const onCard = (): JSX.CSSProperties => lyingAt(spot().card, spot().turn);
          return (
            <div class={colourOf(player().look)} classList={{ 'sits-out': isOut() }}>
              <div class="tabletop-piece tabletop-rim" style={onCard()} />
              <Show when={isDown(seat) && turnedAt()} keyed>
                {(at) => (
                  <CardBack
                    look={player().look}
                    style={onCard()}
                    waitMs={isCounting() ? undefined : waitsMs[seat]}
                  >
                    <Countdown endsAt={at} silent={seat > 0} />
                  </CardBack>
                )}
              </Show>
              <Plate
                t={props.t}
                seat={seat}
                spot={spot()}
                player={player()}
                points={points()}
                target={game.target}
                isOut={isOut()}
              />
            </div>
          );
        }}
      </Index>
    </Board>
  );
}
