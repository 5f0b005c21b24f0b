// Lays a table out on a screen: the largest cards that leave room for each seat's plate and for
// the way out. Lengths are pixels, with 0, 0 at the screen's centre.
import type { Point } from '#lib/direction.ts';
import { itemAt, least, range } from '#lib/list.ts';
import type { Game } from '../rules/games/game.ts';
import { pilesOf } from '../rules/games/shed.ts';
import type { GameOrder } from '../rules/table-game.ts';
import {
  along,
  boxAtEdge,
  boxBeside,
  CARD_GAP,
  distance,
  freeWay,
  PILE_DEPTH,
  type Box,
  type Floor,
  type Size,
} from './boxes.ts';
import { facingSpots, spotsRoundMiddle, type CardSpots } from './card-spots.ts';
import { arrangeAlone } from './solo-arrangement.ts';

export interface TableShape {
  hasMiddle: boolean;
  seatCount: number;
  /** The most pips that a plate shows. */
  target: number;
  /** Whether a ring round the middle card needs room. */
  hasClock?: boolean;
  /** Whether the players sit round the screen. If not, they all look at it from the front. */
  liesFlat: boolean;
  /** The seat of the only person, where the computer plays all others. */
  personSeat?: number;
}

/** Degrees clockwise by which something faces its player. */
export type Turn = 0 | 90 | 180 | 270;

export interface SeatSpot {
  card: Point;
  /** Its size is as the player sees it. */
  plate: Box;
  turn: Turn;
  /** The direction in which a pile under the card has most room to show. See `freeWay`. */
  pileWay?: Point;
  /** The card's size as a share of the others', if it is smaller. */
  shrink?: number;
}

export interface Arrangement {
  cardPx: number;
  /** How much larger than on a phone the plates and the cards' rims are. */
  scale: number;
  seats: SeatSpot[];
  middle?: Point;
  leave: Point;
}

const RIM = 5.5;
const CLOCK_RING = 8;
/** Three rows. More are drawn smaller. */
export const FULL_SIZE_PIPS = 15;
const PLATE_WIDTHS = [210, 180, 150, 126];
const LEAVE = { width: 48, height: 52 };
/** Cards leave their tidy lines only to grow by more than this share. */
const LEAN_COST = 0.04;
/** The pixels of card that are given up to bring the plates one pixel nearer to their players. */
const STRAY_COST = 0.06;
/** No table fits into less. A smaller window shows the middle of one this size. */
const SMALLEST_SIDE = 260;

const TOWARD: Record<Turn, Point> = {
  0: { x: 0, y: 1 },
  90: { x: -1, y: 0 },
  180: { x: 0, y: -1 },
  270: { x: 1, y: 0 },
};

const isWide = ({ width, height }: Size): boolean => width > height;

function scaleOf({ width, height }: Size): number {
  const fitting = Math.min(Math.min(width, height) / 390, Math.max(width, height) / 700);
  // Beside the cards of a large screen, a tablet's plates would be lost.
  return Math.max(0.9, Math.min(1.45, fitting), Math.min(width, height) / 560);
}

function spotsOf(
  area: Size,
  shape: TableShape,
  outerPx: number,
  lean: number,
): CardSpots | undefined {
  const [short, long] = [Math.min(area.width, area.height), Math.max(area.width, area.height)];
  const ringPx = shape.hasClock ? CLOCK_RING * scaleOf(area) : 0;
  const spacing = { pitch: outerPx + 2 + ringPx, room: (short - outerPx) / 2 - ringPx, lean };
  const spots = shape.hasMiddle ? spotsRoundMiddle(shape.seatCount, spacing) : facingSpots(spacing);
  if (!spots || spacing.room < 0) return;
  if (spots.seats.some(({ y }) => 2 * (y + ringPx) + outerPx > long)) return;
  const onItsSide = ({ x, y }: Point): Point => ({ x: -y, y: -x });
  // Face to face with the computer, the person has the near card.
  if (!shape.hasMiddle && shape.personSeat === 1) spots.seats.reverse();
  if (!isWide(area)) return spots;
  return { seats: spots.seats.map(onItsSide), middle: spots.middle && onItsSide(spots.middle) };
}

/** The players sit at the short ends, so turning the device moves nobody's seat. */
function turnAt(area: Size, { x, y }: Point): Turn {
  if (isWide(area)) return x < 0 ? 90 : 270;
  return y > 0 ? 0 : 180;
}

interface Furnished extends Pick<Arrangement, 'seats' | 'leave'> {
  /** How far the plates had to stray from their players, on average. */
  strayPx: number;
  floor: Floor;
}

function furnish(
  empty: Floor,
  cards: readonly Point[],
  { liesFlat }: TableShape,
  plate: Size,
): Furnished | undefined {
  const { area, reach } = empty;
  const boxes: Box[] = [];
  const seats: SeatSpot[] = [];
  let strayPx = 0;
  for (const card of cards) {
    const turn = liesFlat ? turnAt(area, card) : 0;
    const size = turn % 180 === 0 ? plate : { width: plate.height, height: plate.width };
    const toward = TOWARD[liesFlat || card.y >= 0 ? turn : 180];
    // Between the card and its player, and rather away from the other seats than towards them.
    const wish = { x: 1.1 * card.x + toward.x * reach, y: 1.1 * card.y + toward.y * reach };
    const box = boxBeside({ ...empty, boxes }, card, size, wish);
    if (!box || least(cards, (other) => distance(box, other)) !== card) return undefined;
    boxes.push(box);
    seats.push({ card, plate: { ...box, ...plate }, turn });
    strayPx += distance(box, wish) / cards.length;
  }
  const midSide = isWide(area) ? { x: 0, y: -area.height / 2 } : { x: -area.width / 2, y: 0 };
  const leave = boxAtEdge({ ...empty, boxes }, LEAVE, midSide);
  return leave && { seats, leave, strayPx, floor: { ...empty, boxes: [...boxes, leave] } };
}

function platesOf({ target }: TableShape, scale: number): Size[] {
  const height = scale * (32 + 2.2 * Math.min(target, FULL_SIZE_PIPS));
  return PLATE_WIDTHS.map((width) => ({ width: width * scale, height }));
}

function alone(area: Size, shape: TableShape): Arrangement | undefined {
  const { personSeat, seatCount, hasMiddle, hasClock } = shape;
  if (personSeat === undefined || !hasMiddle) return undefined;
  const scale = scaleOf(area);
  const [rimPx, ringPx] = [RIM * scale, hasClock ? CLOCK_RING * scale : 0];
  const plates = platesOf(shape, scale);
  return arrangeAlone(area, { personSeat, seatCount, scale, rimPx, ringPx, plates, leave: LEAVE });
}

/** Each pile keeps clear of those before it. */
function withPileWays({ seats, floor }: Furnished): SeatSpot[] {
  const cards = [...floor.cards];
  return seats.map((seat) => {
    const pileWay = freeWay({ ...floor, cards }, seat.card);
    if (pileWay) cards.push(along(seat.card, pileWay, PILE_DEPTH * 2 * floor.reach));
    return { ...seat, pileWay };
  });
}

function largest(
  area: Size,
  shape: TableShape,
  lean: number,
): (Arrangement & Furnished) | undefined {
  const scale = scaleOf(area);
  const plates = platesOf(shape, scale);
  for (let cardPx = Math.floor(Math.min(area.width, area.height)); cardPx > 0; cardPx -= 2) {
    const outerPx = cardPx + 2 * RIM * scale;
    const spots = spotsOf(area, shape, outerPx, lean);
    if (!spots) continue;
    const cards = spots.middle ? [...spots.seats, spots.middle] : spots.seats;
    const floor = { area, cards, reach: outerPx / 2 + CARD_GAP, boxes: [] };
    const ways = plates.flatMap((plate) => furnish(floor, spots.seats, shape, plate) ?? []);
    // A wider plate shows more of a name, which is worth straying a little for.
    const best = least(ways, ({ seats, strayPx }) => strayPx - 0.6 * itemAt(seats, 0).plate.width);
    if (!best) continue;
    const seats = withPileWays(best);
    return { cardPx, scale, middle: spots.middle, ...best, seats };
  }
  return undefined;
}

type Order = Pick<GameOrder, 'names' | 'target' | 'piles' | 'levels'>;

/** The table that a game needs. One person has everything upright. */
export function shapeOf(rules: Game, order: Order, hasTouch: boolean): TableShape {
  const seatCount = order.names.length;
  const pips = rules.hasPiles ? Math.max(...pilesOf(order, seatCount)) : order.target;
  const { hasMiddle, isTeam: hasClock } = rules;
  // A plate with the clock on it is as high as one with two rows of pips.
  const target = hasClock ? 10 : pips;
  const people = range(seatCount).filter((seat) => !order.levels?.[seat]);
  const personSeat = people.length === 1 && seatCount > 1 ? people[0] : undefined;
  const liesFlat = hasTouch && people.length > 1;
  return { hasMiddle, hasClock, seatCount, target, liesFlat, personSeat };
}

export function arrange(screen: Size, shape: TableShape): Arrangement {
  const [width, height] = [screen.width, screen.height];
  const area = { width: Math.max(SMALLEST_SIDE, width), height: Math.max(SMALLEST_SIDE, height) };
  const solo = alone(area, shape);
  if (solo) return solo;
  const ways = [0, 0.5, 1].flatMap((lean) => {
    const way = largest(area, shape, lean);
    if (!way) return [];
    return { way, worth: way.cardPx * (1 - LEAN_COST * lean) - STRAY_COST * way.strayPx };
  });
  return itemAt(
    ways.sort((a, b) => b.worth - a.worth),
    0,
  ).way;
}
