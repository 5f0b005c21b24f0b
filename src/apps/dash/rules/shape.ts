import { range } from '#lib/list.ts';

/** The most cards that a board of two, three, four and five cards across holds. */
const CAPACITIES = [8, 12, 24, 30];

function gridOf(cards: number): { across: number; count: number } {
  const across = 2 + CAPACITIES.filter((capacity) => cards > capacity).length;
  return { across, count: Math.ceil(cards / across) };
}

/**
 * The places of a board in lines across its short side. Where they do not fill a rectangle, the
 * first and the last line are shorter, which keeps the shape symmetrical.
 */
export function linesOf(cards: number): number[][] {
  const { across, count } = gridOf(cards);
  const gap = Math.floor((count * across - cards) / 2);
  const places = range(cards);
  return range(count).map((line) =>
    places.slice(Math.max(0, line * across - gap), (line + 1) * across - gap),
  );
}

/** In pixels. */
export interface Size {
  width: number;
  height: number;
}

/** What the figures and the margins take from a screen, at most. */
function boardRoom({ width, height }: Size): Size {
  const margin = Math.min(width, height) >= 640 ? 48 : 8;
  const isWide = width / height >= 5 / 4;
  return isWide
    ? {
        width: Math.min(1.2 * height, width - margin - Math.max(190, 0.36 * height)),
        height: height - margin,
      }
    : { width: width - margin, height: height - margin - Math.max(136, 0.17 * width) };
}

/** The size that `Board.css` gives a card with words. A game's deal depends on it, so it is fixed. */
export function cardSize(cards: number, screen: Size): Size {
  const { across, count } = gridOf(cards);
  const room = boardRoom(screen);
  const [columns, rows] = room.width > room.height ? [count, across] : [across, count];
  const gap = Math.min(18, (0.08 * Math.min(room.width, room.height)) / across);
  const width = (room.width + gap) / columns - gap;
  const height = (room.height + gap) / rows - gap - 2;
  const side = Math.min(width, height, 190);
  return { width: Math.min(width, 1.5 * side), height: Math.min(height, 1.3 * side) };
}
