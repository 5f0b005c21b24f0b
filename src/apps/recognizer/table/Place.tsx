// What lies at a player's place, beside their card or on it.
import { Index, Show, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { DistinctName } from '#ui/DistinctName.tsx';
import { range } from '#lib/list.ts';
import type { Point } from '#lib/direction.ts';
import { Mascot } from '#ui/Mascot.tsx';
import type { SeatSpot, Turn } from './arrangement.ts';
import './Place.css';
import type { Player } from './players.ts';

// An arrangement, as the styles of the things on the table.

/** Not by custom properties: changing one would restyle every drawing on a card that moves. */
export const lyingAt = ({ x, y }: Point, turn: Turn = 0): JSX.CSSProperties => ({
  transform: `translate(-50%, -50%) translate(${x}px, ${y}px) rotate(${turn}deg)`,
});

/** A card that is taken slides in from the middle, which lies this way as its player sees it. */
export function seatStyle({ card, turn }: SeatSpot, middle?: Point): JSX.CSSProperties {
  if (!middle) return lyingAt(card, turn);
  const { x, y } = new DOMMatrix()
    .rotate(-turn)
    .transformPoint({ x: middle.x - card.x, y: middle.y - card.y });
  return { ...lyingAt(card, turn), '--from-pile': `${Math.round(x)}px ${Math.round(y)}px` };
}

interface PipsProps {
  points: number;
  target: number;
  /** The same in words, such as "3 of 5 points". */
  label: string;
}

/** Points as pips in rows of five, each `--pip` wide. At match point the last one beats. */
function Pips(props: PipsProps): JSX.Element {
  return (
    <span
      class="look-pips"
      classList={{ 'match-point': props.points === props.target - 1 }}
      role="img"
      aria-label={props.label}
    >
      <Index each={range(props.target)}>
        {(pip) => <i classList={{ won: pip() < props.points }} />}
      </Index>
    </span>
  );
}

interface PlateProps {
  seat: number;
  spot: SeatSpot;
  player: Player;
  points: number;
  target: number;
  /** How long the player still sits out, or 0. */
  secondsOut: number;
}

/** A player's mascot, name and points, facing them. */
export function Plate(props: PlateProps): JSX.Element {
  const style = (): JSX.CSSProperties => {
    const { plate, turn } = props.spot;
    return { ...lyingAt(plate, turn), width: `${plate.width}px`, height: `${plate.height}px` };
  };
  const pointsInWords = (): string =>
    fill(t.table.points, { n: props.points, target: props.target });
  return (
    <p class="tabletop-piece tabletop-plate" style={style()} role="status">
      <Mascot look={props.player.look} />
      <DistinctName name={props.player.name} />
      <Pips points={props.points} target={props.target} label={pointsInWords()} />
      <Show when={`${props.points}`} keyed>
        {(points) => (
          <b data-score={props.seat} data-value={points} aria-hidden="true">
            {points}
          </b>
        )}
      </Show>
      <Show when={props.secondsOut} keyed>
        {(n) => <strong>{fill(t.table.out, { n })}</strong>}
      </Show>
    </p>
  );
}

interface BackProps {
  look: number;
  style: JSX.CSSProperties;
  /** Shows a ring that runs out in this time, in place of the children. */
  waitMs?: number;
  children: JSX.Element;
}

export function CardBack(props: BackProps): JSX.Element {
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
