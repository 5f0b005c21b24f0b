// Where the cards of a table lie, on an upright screen with 0, 0 at its centre.
import type { Point } from '#lib/direction.ts';

export interface CardSpots {
  /** Round the table, starting at the near end. */
  seats: Point[];
  middle?: Point;
}

export interface Spacing {
  /** Between the centres of two cards that touch. */
  pitch: number;
  /** How far to either side a card's centre can go. */
  room: number;
  /** From 0, for cards in tidy lines, to 1, for cards that use the screen's corners. */
  lean: number;
}

const opposite = ({ x, y }: Point): Point => ({ x: -x, y: -y });

/** How far from the middle card one must lie that is `x` to its side. */
const depthAt = (x: number, pitch: number): number =>
  Math.sqrt(Math.max(pitch ** 2 - x ** 2, pitch ** 2 / 4));

/** The one or two cards at the near end. Two that do not fit side by side lie staggered. */
function endOf(count: number, { pitch, room, lean }: Spacing): Point[] | undefined {
  const side = Math.min(room, (pitch * Math.sqrt(3)) / 2);
  if (count === 1) return [{ x: -lean * side, y: depthAt(lean * side, pitch) }];
  const stagger = Math.sqrt(Math.max(0, pitch ** 2 - (2 * side) ** 2));
  if (stagger > 0 && lean === 0) return undefined;
  const y = depthAt(side, pitch);
  return [
    { x: -side, y: y + stagger },
    { x: side, y },
  ];
}

export function facingSpots({ pitch, room, lean }: Spacing): CardSpots {
  const near = { x: -lean * Math.min(room, pitch / 4), y: pitch / 2 };
  return { seats: [near, opposite(near)] };
}

export function spotsRoundMiddle(seatCount: number, spacing: Spacing): CardSpots | undefined {
  if (seatCount === 1) {
    const [near, far] = facingSpots(spacing).seats;
    return near && { seats: [near], middle: far };
  }
  const nearCount = Math.floor(seatCount / 2);
  const [near, far] = [nearCount, seatCount - nearCount].map((count) => endOf(count, spacing));
  if (!near || !far) return undefined;
  const seats = [...near, ...far.map(opposite)];
  const depths = seats.map(({ y }) => y);
  const shift = -(Math.max(...depths) + Math.min(...depths)) / 2;
  return { seats: seats.map(({ x, y }) => ({ x, y: y + shift })), middle: { x: 0, y: shift } };
}
