// Plain trigonometry, to check the packing by other means than its own.

/** The corners of the polygon that an outline's 24 reaches bound, where it lies on the card. */
export function cornersOf({ x, y, radius, turn }, { reach }) {
  const square = [
    [-9, -9],
    [9, -9],
    [9, 9],
    [-9, 9],
  ];
  const polygon = reach.reduce((corners, limit, step) => {
    const angle = ((step * 15 + turn) * Math.PI) / 180;
    const over = ([across, down]) => across * Math.cos(angle) + down * Math.sin(angle) - limit;
    return corners.flatMap((from, at) => {
      const to = corners[(at + 1) % corners.length];
      const share = over(from) / (over(from) - over(to));
      const crossing = [0, 1].map((axis) => from[axis] + share * (to[axis] - from[axis]));
      return [...(over(from) <= 0 ? [from] : []), ...(share > 0 && share < 1 ? [crossing] : [])];
    });
  }, square);
  return polygon.map(([across, down]) => ({ x: x + across * radius, y: y + down * radius }));
}

/** The widest empty strip between two convex shapes, over 48 directions. Negative if they overlap. */
export function gapBetween(one, other) {
  let widest = -Infinity;
  for (let step = 0; step < 48; step++) {
    const [cos, sin] = [Math.cos((step * Math.PI) / 24), Math.sin((step * Math.PI) / 24)];
    const along = ({ x, y }) => x * cos + y * sin;
    widest = Math.max(widest, Math.min(...other.map(along)) - Math.max(...one.map(along)));
  }
  return widest;
}

export const gapToEdge = (shape) => 100 - Math.max(...shape.map(({ x, y }) => Math.hypot(x, y)));
