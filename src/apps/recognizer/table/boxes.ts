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

/** The direction, of length 1, in which most of a pile under a card would show. */
export function freeWay({ area, cards, reach, boxes }: Floor, card: Point): Point | undefined {
  const roomAt = (spot: Point): number =>
    Math.min(
      reach / 4,
      area.width / 2 - Math.abs(spot.x),
      area.height / 2 - Math.abs(spot.y),
      ...cards.filter((other) => other !== card).map((other) => distance(spot, other) - reach),
      ...boxes.map((box) => gapTo(box, spot)),
    );
  function roomAlong(angle: number): number {
    const lowest = along(card, wayAt(angle), PILE_DEPTH * reach);
    return sum(
      [-0.6, 0, 0, 0.6].map((aside) => roomAt(along(lowest, wayAt(angle + aside), reach))),
    );
  }
  const share = least(SHARES, (each) => -roomAlong(Math.PI * each));
  return share === undefined ? undefined : wayAt(Math.PI * share);
}
