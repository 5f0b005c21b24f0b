import { familyOf, isWhite, type Family, type Rgb } from './colour.ts';
import { picture, place, render } from './drawing.ts';

/** The disc's radius in pixels. */
const RADIUS = 100;
/** Wider than the disc, so that ink outside it is seen instead of cropped. */
const SIDE = 240;

export interface Figures {
  /** The share of the disc that is not white. */
  inkShare: number;
  /** The distance of the farthest ink from the centre, as a share of the disc's radius. */
  reach: number;
  /** The colour family that covers the most pixels. */
  family: Family | undefined;
}

/** A symbol's RGBA pixels, its disc `size` wide in the middle of a square `side` wide. */
export function pixelsOf(id: string, size: number, side = size): Promise<Buffer> {
  const symbol = place(id, { x: side / 2, y: side / 2, size });
  return render(picture(side, side, symbol))
    .ensureAlpha()
    .raw()
    .toBuffer();
}

/** A pixel counts as drawn when the drawing covers at least half of it. */
export function isDrawn(pixels: Buffer, index: number): boolean {
  return (pixels[index * 4 + 3] ?? 0) >= 128;
}

export function colourAt(pixels: Buffer, index: number): Rgb {
  const at = index * 4;
  return [pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0];
}

const measured = new Map<string, Promise<Figures>>();

/** Worked out once for each drawing, which both its checks and its outline need. */
export function measure(id: string): Promise<Figures> {
  const figures = measured.get(id) ?? measureAnew(id);
  measured.set(id, figures);
  return figures;
}

async function measureAnew(id: string): Promise<Figures> {
  const pixels = await pixelsOf(id, 2 * RADIUS, SIDE);
  const middle = (SIDE - 1) / 2;
  const areas = new Map<Family, number>();
  let ink = 0;
  let farthest = 0;

  for (let index = 0; index < SIDE * SIDE; index++) {
    if (!isDrawn(pixels, index)) continue;
    const colour = colourAt(pixels, index);
    if (isWhite(colour)) continue;
    ink++;
    const distance = Math.hypot((index % SIDE) - middle, Math.floor(index / SIDE) - middle);
    farthest = Math.max(farthest, distance);
    const family = familyOf(colour);
    if (family) areas.set(family, (areas.get(family) ?? 0) + 1);
  }

  const [largest] = [...areas].sort(([, a], [, b]) => b - a);
  return {
    inkShare: ink / (Math.PI * RADIUS ** 2),
    reach: farthest / RADIUS,
    family: largest?.[0],
  };
}
