import { least } from './list.ts';

export interface Point {
  x: number;
  y: number;
}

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
    const aside = Math.abs((x - from.x) * heading.y - (y - from.y) * heading.x);
    return ahead > 0 && ahead >= aside ? ahead + aside : Infinity;
  });
}
