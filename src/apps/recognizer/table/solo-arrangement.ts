// The table of one person who plays with the computer. Their own card and the middle one are as
// large as the screen allows, and upright. Each rival has a small card in a corner that those leave.
import type { Point } from '#lib/direction.ts';
import { least, range } from '#lib/list.ts';
import type { Arrangement, SeatSpot } from './arrangement.ts';
import {
  boxAtEdge,
  boxBeside,
  CARD_GAP,
  distance,
  freeWay,
  type Box,
  type Floor,
  type Size,
} from './boxes.ts';

interface Pieces {
  seatCount: number;
  personSeat: number;
  scale: number;
  /** How far a card's rim reaches beyond it. */
  rimPx: number;
  /** How far a clock reaches beyond the middle card's rim. */
  ringPx: number;
  /** The sizes that a plate may have, the best first. */
  plates: readonly Size[];
  leave: Size;
}

/** A rival's card, as a share of the person's. */
const SHRINK = 0.27;
/** How many pixels a rival's plate may lie from their card. */
const NEAR = 14;

/** The person's card at the near end, or on the left, and the middle one touching it. */
function pairOf(area: Size, outerPx: number): [Point, Point] | undefined {
  const isWide = area.width > area.height;
  const [across, along] = isWide ? [area.height, area.width] : [area.width, area.height];
  const side = Math.min((across - outerPx) / 2, outerPx / 4);
  const depth = Math.sqrt((outerPx + 2) ** 2 - (2 * side) ** 2);
  const spare = along - outerPx - depth;
  if (side < 0 || spare < 0) return undefined;
  // Most of the spare room goes to the far end, where the rivals sit.
  const near = (depth + 0.8 * spare) / 2;
  return isWide
    ? [
        { x: -near, y: -side },
        { x: depth - near, y: side },
      ]
    : [
        { x: side, y: near },
        { x: -side, y: near - depth },
      ];
}

/** A circle needs less room than its box, so it is placed as a point among larger cards. */
function discAtEdge(floor: Floor, px: number, wish: Point): Box | undefined {
  const area = { width: floor.area.width - px, height: floor.area.height - px };
  const boxes = floor.boxes.map((box) => ({
    ...box,
    width: box.width + px,
    height: box.height + px,
  }));
  const among = { ...floor, area, boxes, reach: floor.reach + px / 2 };
  const spot = boxAtEdge(among, { width: 0, height: 0 }, wish);
  return spot && { ...spot, width: px, height: px };
}

function furnished(
  area: Size,
  pieces: Pieces,
  cardPx: number,
  plate: Size,
): Arrangement | undefined {
  const outerPx = cardPx + 2 * (pieces.rimPx + pieces.ringPx);
  const cards = pairOf(area, outerPx);
  if (!cards) return undefined;
  const [own, middle] = cards;
  const boxes: Box[] = [];
  const floor = { area, cards, reach: outerPx / 2 + CARD_GAP, boxes };
  const corner = (x: number, y: number): Point => ({
    x: (x * area.width) / 2,
    y: (y * area.height) / 2,
  });

  const seats: SeatSpot[] = [];
  const smallPx = SHRINK * cardPx + 2 * pieces.rimPx + 4;
  for (let rival = 1; rival < pieces.seatCount; rival++) {
    const card = discAtEdge(floor, smallPx, corner(1, -1));
    if (!card || (rival === 1 && distance(card, corner(1, -1)) > smallPx)) return undefined;
    const beside = { ...floor, boxes: [...boxes, card] };
    const spots = [
      { x: card.x - (smallPx + plate.width) / 2, y: card.y - smallPx / 2 },
      { x: card.x, y: card.y + (smallPx + plate.height) / 2 },
    ].flatMap((wish) => boxAtEdge(beside, plate, wish) ?? []);
    const box = least(spots, (spot) => distance(spot, card));
    if (!box || distance(box, card) > (smallPx + plate.width) / 2 + 2 * NEAR) return undefined;
    boxes.push(card, box);
    seats.push({ card, plate: box, turn: 0, shrink: SHRINK });
  }

  const ownPlate = boxBeside(floor, own, plate, corner(-1, 1));
  if (!ownPlate || distance(ownPlate, own) > distance(ownPlate, middle)) return undefined;
  boxes.push(ownPlate);
  const leave = boxAtEdge(floor, pieces.leave, corner(-1, -1));
  seats.splice(pieces.personSeat, 0, { card: own, plate: ownPlate, turn: 0 });
  if (!leave) return undefined;
  boxes.push(leave);
  const withWay = (seat: SeatSpot): SeatSpot => {
    const others = boxes.filter((box) => box !== seat.card);
    const among = seat.shrink ? { ...floor, reach: smallPx / 2, boxes: others } : floor;
    return { ...seat, pileWay: freeWay(among, seat.card) };
  };
  return { cardPx, scale: pieces.scale, seats: seats.map(withWay), middle, leave };
}

/** A wider plate shows more of a name, and is worth this many pixels of card for each of its own. */
const PLATE_WORTH = 0.15;

export function arrangeAlone(area: Size, pieces: Pieces): Arrangement | undefined {
  const most = Math.floor(Math.min(area.width, area.height));
  const sizes = range(Math.floor(most / 3)).map((step) => most - 3 * step);
  const ways = pieces.plates.flatMap((plate) => {
    for (const cardPx of sizes) {
      const way = furnished(area, pieces, cardPx, plate);
      if (way) return { way, worth: cardPx + PLATE_WORTH * plate.width };
    }
    return [];
  });
  return least(ways, ({ worth }) => -worth)?.way;
}
