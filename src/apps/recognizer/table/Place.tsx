// What lies at a player's place, beside their card or on it.
import { For, Index, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { DistinctName } from '#ui/DistinctName.tsx';
import { range } from '#lib/list.ts';
import type { Point } from '#lib/direction.ts';
import { Icon } from '#ui/Icon.tsx';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import type { Flight } from '../board/Seat.tsx';
import { Countdown } from '../scoreboard/Countdown.tsx';
import { FULL_SIZE_PIPS, type SeatSpot, type Turn } from './arrangement.ts';
import { along, PILE_DEPTH } from './boxes.ts';
import './Place.css';
import type { Player } from './players.ts';

// An arrangement, as the styles of the things on the table.

/** Not by custom properties: changing one would restyle every drawing on a card that moves. */
export const lyingAt = ({ x, y }: Point, turn: Turn = 0): JSX.CSSProperties => ({
  transform: `translate(-50%, -50%) translate(${x}px, ${y}px) rotate(${turn}deg)`,
});

export type CardSpot = Pick<SeatSpot, 'card' | 'turn' | 'shrink'>;

/** A seat's card, or what lies on it. */
export const cardAt = ({ card, turn, shrink }: CardSpot, cardPx: number): JSX.CSSProperties => ({
  ...lyingAt(card, turn),
  '--card': shrink && `${shrink * cardPx}px`,
  '--scale': shrink && (shrink * cardPx) / 130,
});

/** How a card gets from one spot to another, as the second one's player sees it. */
export function flightBetween(from: CardSpot, to: CardSpot): Flight {
  const { x, y } = new DOMMatrix()
    .rotate(-to.turn)
    .transformPoint({ x: from.card.x - to.card.x, y: from.card.y - to.card.y });
  return {
    x,
    y,
    turn: ((from.turn - to.turn + 540) % 360) - 180,
    scale: (from.shrink ?? 1) / (to.shrink ?? 1),
  };
}

interface PipsProps {
  score: number;
  goal: number;
  /** Whether the score is the cards left of a pile of `goal`. */
  countsDown: boolean;
}

/** A score as pips, in up to three rows. At match point the one that decides beats. */
export function Pips(props: PipsProps): JSX.Element {
  const isDeciding = (pip: number): boolean =>
    props.countsDown
      ? props.score === 1 && pip === 0
      : props.score === pip && pip === props.goal - 1;
  const inWords = (): string =>
    fill(props.countsDown ? t.table.cardsLeft : t.table.points, {
      n: props.score,
      target: props.goal,
    });
  return (
    <span
      class="look-pips"
      classList={{ many: props.goal > FULL_SIZE_PIPS, 'counts-down': props.countsDown }}
      role="img"
      aria-label={inWords()}
    >
      <Index each={range(props.goal)}>
        {(pip) => <i classList={{ full: pip() < props.score, 'match-point': isDeciding(pip()) }} />}
      </Index>
    </span>
  );
}

interface PlateProps {
  seat: number;
  spot: SeatSpot;
  player: Player;
  score: number;
  /** The score that the team has to beat. */
  best?: number;
  /** How long the player still sits out, or 0. */
  secondsOut: number;
  /** Pips, or the clock. */
  children: JSX.Element;
}

/** A player's mascot, name and score, facing them. */
function Plate(props: PlateProps): JSX.Element {
  const style = (): JSX.CSSProperties => {
    const { plate, turn } = props.spot;
    return { ...lyingAt(plate, turn), width: `${plate.width}px`, height: `${plate.height}px` };
  };
  return (
    <p class="tabletop-piece tabletop-plate" style={style()} role="status">
      <Mascot look={props.player.look} crowned={props.score > (props.best ?? Infinity)} />
      <DistinctName name={props.player.name} />
      {props.children}
      <Show when={`${props.score}`} keyed>
        {(score) => (
          <b data-score={props.seat} data-value={score} data-best={props.best} aria-hidden="true">
            {score}
          </b>
        )}
      </Show>
      <Show when={props.secondsOut} keyed>
        {(n) => <strong>{fill(t.table.out, { n })}</strong>}
      </Show>
    </p>
  );
}

interface PileProps {
  spot: SeatSpot;
  cardPx: number;
  /** With the top card. */
  left: number;
  /** The largest pile at the start. Every pile's cards are equally far apart. */
  most: number;
}

/** Edges any closer would merge into black. */
const EDGES_APART_PX = 3.5;

/** The edges of the cards under a player's top card. A thick pile shows only some, and its lowest. */
function Pile(props: PileProps): JSX.Element {
  const stepPx = (): number =>
    props.cardPx * (props.spot.shrink ?? 1) * Math.min(0.045, PILE_DEPTH / props.most);
  const way = (): Point => props.spot.pileWay ?? { x: 0, y: 1 };
  function depths(): number[] {
    const every = Math.ceil(EDGES_APART_PX / (stepPx() * Math.hypot(way().x, way().y)));
    return range(props.left).filter(
      (depth) => depth > 0 && (depth % every === 0 || depth === props.left - 1),
    );
  }
  function styleAt(depth: number): JSX.CSSProperties {
    const { card, shrink } = props.spot;
    const spot = along(card, way(), depth * stepPx());
    return { ...cardAt({ card: spot, turn: 0, shrink }, props.cardPx), 'z-index': -depth };
  }
  return (
    <For each={depths()}>
      {(depth) => <i class="tabletop-piece tabletop-pile" style={styleAt(depth)} />}
    </For>
  );
}

interface BackProps {
  look: number;
  style: JSX.CSSProperties;
  /** Shows a ring that runs out in this time, in place of the children. */
  waitMs?: number;
  children: JSX.Element;
}

function CardBack(props: BackProps): JSX.Element {
  return (
    <div class="tabletop-piece card-back" style={props.style}>
      <Show when={props.waitMs} fallback={props.children}>
        {(ms) => (
          <>
            <svg viewBox="-50 -50 100 100" style={{ '--wait': `${ms()}ms` }} aria-hidden="true">
              <circle r="33" />
              <circle r="33" pathLength="1" />
            </svg>
            <Mascot look={props.look} />
          </>
        )}
      </Show>
    </div>
  );
}

interface PlaceProps extends PlateProps {
  cardPx: number;
  /** Whether the player has done their part of a team's turn. */
  hasFound: boolean;
  /** At the start of a game that has piles. */
  largestPile?: number;
  /** While the card lies face down: when the table's cards were turned, or will be. */
  turnsAt?: number;
  /** The player's own wait, once the countdown is over. */
  waitMs?: number;
}

/** All that belongs to one seat, except the face of its card. */
export function Place(props: PlaceProps): JSX.Element {
  const onCard = (): JSX.CSSProperties => cardAt(props.spot, props.cardPx);
  return (
    <div
      class={colourOf(props.player.look)}
      classList={{
        'sits-out': props.secondsOut > 0,
        'has-found': props.hasFound,
        'has-rival': !!props.spot.shrink,
      }}
    >
      <Show when={props.largestPile}>
        {(most) => (
          <Pile spot={props.spot} cardPx={props.cardPx} left={props.score} most={most()} />
        )}
      </Show>
      <div class="tabletop-piece tabletop-rim" style={onCard()} aria-hidden="true">
        <Show when={props.secondsOut} keyed>
          {(n) => <b>{n}</b>}
        </Show>
        <Show when={props.hasFound}>
          <b>
            <Icon name="check" />
          </b>
        </Show>
      </div>
      <Show when={props.turnsAt} keyed>
        {(at) => (
          <CardBack look={props.player.look} style={onCard()} waitMs={props.waitMs}>
            <Show when={at < Infinity}>
              <Countdown endsAt={at} silent={props.seat > 0} />
            </Show>
          </CardBack>
        )}
      </Show>
      <Show when={props.spot.shrink}>
        <div class="tabletop-piece tabletop-rival" style={onCard()}>
          <Show when={`${props.score}`} keyed>
            <Mascot look={props.player.look} />
          </Show>
        </div>
      </Show>
      <Plate {...props} />
    </div>
  );
}
