export type Rgb = readonly [red: number, green: number, blue: number];

export type Family =
  | 'red'
  | 'orange'
  | 'yellow'
  | 'green'
  | 'light blue'
  | 'blue'
  | 'purple'
  | 'pink'
  | 'brown'
  | 'grey';

/** Luma, from 0 to 255. */
export function greyOf([red, green, blue]: Rgb): number {
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function isWhite(colour: Rgb): boolean {
  return Math.min(...colour) >= 245;
}

function hueOf([red, green, blue]: Rgb): number {
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  return ((radians * 180) / Math.PI + 360) % 360;
}

/** White and the near-black of the outlines belong to no family. */
export function familyOf(colour: Rgb): Family | undefined {
  const value = Math.max(...colour) / 255;
  if (isWhite(colour) || value < 0.25) return undefined;

  const saturation = 1 - Math.min(...colour) / Math.max(...colour);
  const hue = hueOf(colour);
  // A tint at full brightness still reads as its hue; a duller one reads as grey.
  if (saturation < (value > 0.95 ? 0.08 : 0.25)) return 'grey';
  if (hue < 15 || hue >= 345) return saturation < 0.5 ? 'pink' : 'red';
  if (hue < 38) return value < 0.9 ? 'brown' : 'orange';
  if (hue < 70) return 'yellow';
  if (hue < 170) return 'green';
  if (hue < 208) return 'light blue';
  if (hue < 255) return 'blue';
  return hue < 300 ? 'purple' : 'pink';
}

function toLinear(channel: number): number {
  const share = channel / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

function fromLinear(light: number): number {
  const share = light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;
  return Math.round(255 * Math.min(1, Math.max(0, share)));
}

/** Deuteranopia: red and green collapse onto one axis, in linear light. */
export function withoutGreenCones(colour: Rgb): Rgb {
  const red = toLinear(colour[0]);
  const green = toLinear(colour[1]);
  const blue = toLinear(colour[2]);
  const merged = fromLinear(0.29275 * red + 0.70725 * green);
  return [merged, merged, fromLinear(0.02234 * (green - red) + blue)];
}
