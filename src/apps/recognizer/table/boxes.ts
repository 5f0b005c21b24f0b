// Finds room for boxes among round cards, in an area with 0, 0 at its centre.
import type { Point } from '#lib/direction.ts';
import { least, range, sum } from '#lib/list.ts';

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its centre. */
export type Box = Point & Size;

export interface Floor {
  area: Size;
  cards: readonly Point[];
  /** A card's radius, with the gap to be kept round it. */
  reach: number;
  boxes: readonly Box[];
}

const GAP = 4;
/** How much of a floor's `reach` is the gap. */
export const CARD_GAP = 3;
const STEPS = 40;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function gapTo(box: Box, { x, y, width = 0, height = 0 }: Point & Partial<Size>): number {
  return Math.hypot(
    Math.max(0, Math.abs(box.x - x) - (box.width + width) / 2),
    Math.max(0, Math.abs(box.y - y) - (box.height + height) / 2),
  );
}

function movedInto({ width, height }: Size, box: Box): Box {
  const within = (value: number, most: number): number => Math.max(-most, Math.min(most, value));
  return {
    ...box,
    x: within(box.x, (width - box.width) / 2),
    y: within(box.y, (height - box.height) / 2),
  };
}

/** Of the spots where a box is clear of all else, the one nearest to the wish. */
function bestOf(floor: Floor, size: Size, spots: readonly Point[], wish: Point): Box | undefined {
  const clear = spots
    .map((spot) => movedInto(floor.area, { ...size, ...spot }))
    .filter((box) => floor.cards.every((card) => gapTo(box, card) >= floor.reach - 0.5))
    .filter((box) => floor.boxes.every((other) => gapTo(box, other) >= GAP));
  return least(clear, (box) => distance(box, wish));
}

/** From −1 to 1. */
const SHARES = range(STEPS + 1).map((step) => (2 * step) / STEPS - 1);

export function boxBeside(floor: Floor, card: Point, size: Size, wish: Point): Box | undefined {
  const spots = SHARES.flatMap((share) => {
    const x = share * (floor.reach + size.width / 2);
    const overhang = Math.max(0, Math.abs(x) - size.width / 2);
    const y = size.height / 2 + Math.sqrt(Math.max(0, floor.reach ** 2 - overhang ** 2));
    return [y, -y].map((down) => ({ x: card.x + x, y: card.y + down }));
  });
  return bestOf(floor, size, spots, wish);
}

export function boxAtEdge(floor: Floor, size: Size, wish: Point): Box | undefined {
  const [right, bottom] = [floor.area.width / 2, floor.area.height / 2];
  const spots = SHARES.flatMap((share) =>
    [-1, 1].flatMap((side) => [
      { x: side * right, y: share * bottom },
      { x: share * right, y: side * bottom },
    ]),
  );
  return bestOf(floor, size, spots, wish);
}

export const along = (from: Point, way: Point, px: number): Point => ({
  x: from.x + px * way.x,
  y: from.y + px * way.y,
});

/** How far the largest pile reaches out from under its card, as a share of the card's width. */
export const PILE_DEPTH = 0.22;

const wayAt = (angle: number): Point => ({ x: Math.sin(angle), y: Math.cos(angle) });

/**
 * The direction in which most of a pile under a card would show. Its length is 1, or less where the
 * whole pile would run off the screen.
 */
export function freeWay({ area, cards, reach, boxes }: Floor, card: Point): Point | undefined {
  const depthPx = PILE_DEPTH * 2 * reach;
  const size = { width: 2 * (reach - CARD_GAP), height: 2 * (reach - CARD_GAP) };
  const isFree = (spot: Point): boolean =>
    cards.every((other) => other === card || distance(spot, other) > reach) &&
    boxes.every((box) => gapTo(box, spot) > 0);
  /** How much of the pile's far edge lies in the open, less what something else covers. */
  function showing(way: Point): number {
    const [lowest, angle] = [along(card, way, depthPx), Math.atan2(way.x, way.y)];
    const edge = [-0.9, -0.6, -0.3, 0, 0, 0.3, 0.6, 0.9].map((aside) => wayAt(angle + aside));
    const inSight = edge.map((out) => (isFree(along(lowest, out, reach - CARD_GAP)) ? 1 : -0.25));
    return Math.hypot(way.x, way.y) * sum(inSight);
  }
  const ways = SHARES.map((share) => {
    const lowest = movedInto(area, { ...along(card, wayAt(Math.PI * share), depthPx), ...size });
    return { x: (lowest.x - card.x) / depthPx, y: (lowest.y - card.y) / depthPx };
  });
  return least(ways, (way) => -showing(way));
}
