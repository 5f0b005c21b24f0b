import { least } from './list.ts';

export interface Point {
  x: number;
  y: number;
}

/** Just under 1, so that of two points as many blocks away, the nearer in a straight line wins. */
const ASIDE_COST = 1 - 1e-6;

/**
 * The nearest of `points` in the quarter of the plane that `heading` faces. Measured in city
 * blocks, such steps lead from any point to any other.
 */
export function nearestToward<T extends Point>(
  from: Point,
  heading: Point,
  points: readonly T[],
): T | undefined {
  return least(points, ({ x, y }) => {
    const ahead = (x - from.x) * heading.x + (y - from.y) * heading.y;
    const aside = (x - from.x) * heading.y - (y - from.y) * heading.x;
    // A diagonal belongs to one quarter only, or two points on it would lead only to each other.
    return -ahead < aside && aside <= ahead ? ahead + Math.abs(aside) * ASIDE_COST : Infinity;
  });
}
