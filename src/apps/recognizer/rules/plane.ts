import { range } from '../../../lib/list.ts';

/**
 * The projective plane of a prime order `n`: n² + n + 1 lines of n + 1 numbered points, any two
 * lines meeting in exactly one point. A line is a card, and a point a symbol.
 */
export function projectivePlane(n: number): number[][] {
  const steps = range(n);
  const gridPoint = (x: number, y: number): number => x * n + (y % n);
  // Parallel lines of the n × n grid meet in a point on the horizon; direction n is upright.
  const horizon = (direction: number): number => n * n + direction;

  const sloped = steps.flatMap((slope) =>
    steps.map((start) => [...steps.map((x) => gridPoint(x, slope * x + start)), horizon(slope)]),
  );
  const upright = steps.map((x) => [...steps.map((y) => gridPoint(x, y)), horizon(n)]);
  return [...sloped, ...upright, range(n + 1).map(horizon)];
}
