// Only + − × ÷ and square roots here: they give the same last digit in every browser.
import { TILT_LIMITS, type SymbolId } from '../../../art/catalogue.ts';
import { itemAt, range, sum } from '../../../lib/list.ts';
import { between, shuffled, type Random } from '../../../lib/random.ts';

export interface DiscSizes {
  /** The largest disc of a card over its smallest. */
  spread: number;
  /** The largest disc's diameter, at most, as a share of the card's. */
  largest: number;
  /** The share of the card that the discs should cover, at least. */
  leastCover: number;
}

/** A symbol in its disc, on a card of radius 100 centred on 0, 0. */
export interface Placed {
  id: SymbolId;
  x: number;
  y: number;
  radius: number;
  /** Degrees, clockwise. */
  turn: number;
}

/** While packing, the card has radius 1, and a disc's radius is its weight times one scale. */
interface Disc {
  x: number;
  y: number;
  weight: number;
}

interface Neighbours {
  one: Disc;
  other: Disc;
}

interface Packing {
  discs: Disc[];
  scale: number;
  cover: number;
}

const GAP = 0.012;
const RIM = 0.038;
const STEPS = 70;
const STARTS = 6;
const MOST_STARTS = 60;
const CROWDED_COVER = 0.72;

const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

function scatter(count: number, spread: number, random: Random): Disc[] {
  // Sizes climb in uneven steps from the smallest to the largest, so no card is all of one size.
  const last = count - 1;
  const rung = (index: number): number => index + (index % last && between(random, -0.7, 0.7));
  return range(count).map((index) => ({
    x: between(random, -0.6, 0.6),
    y: between(random, -0.6, 0.6),
    weight: 1 + ((spread - 1) * rung(index)) / last,
  }));
}

function pushApart(discs: Disc[], pairs: Neighbours[], scale: number): void {
  for (const { one, other } of pairs) {
    const dx = other.x - one.x;
    const dy = other.y - one.y;
    const apart = Math.sqrt(dx * dx + dy * dy);
    const overlap = (one.weight + other.weight) * scale + GAP - apart;
    if (overlap <= 0 || apart === 0) continue;
    const push = overlap / apart / 2;
    one.x -= dx * push;
    one.y -= dy * push;
    other.x += dx * push;
    other.y += dy * push;
  }
  for (const disc of discs) {
    const pull = (1 - RIM - disc.weight * scale) / length(disc.x, disc.y);
    if (pull >= 1) continue;
    disc.x *= pull;
    disc.y *= pull;
  }
}

/** The largest scale at which the discs, where they lie, keep every gap. */
function roomFor(discs: Disc[], pairs: Neighbours[]): number {
  let room = Infinity;
  for (const { x, y, weight } of discs) room = Math.min(room, (1 - RIM - length(x, y)) / weight);
  for (const { one, other } of pairs) {
    const apart = length(one.x - other.x, one.y - other.y);
    room = Math.min(room, (apart - GAP) / (one.weight + other.weight));
  }
  return room;
}

/** Grows the discs until they jostle, then eases off to a size at which they settle. */
function pack(count: number, sizes: DiscSizes, random: Random): Packing {
  const discs = scatter(count, sizes.spread, random);
  const pairs = discs.flatMap((one, index) =>
    discs.slice(index + 1).map((other) => ({ one, other })),
  );
  const area = sum(discs.map(({ weight }) => weight * weight));
  const limit = sizes.largest / sizes.spread;
  const crowded = Math.min(limit, Math.sqrt(CROWDED_COVER / area));

  let scale = 0;
  for (let step = 1; step <= STEPS; step++) {
    if (step <= 50) scale = crowded * Math.min(1, 0.6 + step / 50);
    else if (step % 5 === 1) scale = (scale + roomFor(discs, pairs)) / 2;
    pushApart(discs, pairs, scale);
  }
  scale = Math.min(limit, roomFor(discs, pairs));
  return { discs, scale, cover: scale > 0 ? area * scale * scale : 0 };
}

const hundredths = (value: number): number => Math.round(value * 10_000) / 100;

/** Gives each symbol a disc of its own: the fullest of several packings, in a random order. */
export function layOut(symbols: readonly SymbolId[], sizes: DiscSizes, random: Random): Placed[] {
  let best = pack(symbols.length, sizes, random);
  for (let start = 1; start < (best.cover < sizes.leastCover ? MOST_STARTS : STARTS); start++) {
    const packing = pack(symbols.length, sizes, random);
    if (packing.cover > best.cover) best = packing;
  }
  return shuffled(symbols, random).map((id, index) => {
    const { x, y, weight } = itemAt(best.discs, index);
    const tilt = TILT_LIMITS[id] ?? 180;
    return {
      id,
      x: hundredths(x),
      y: hundredths(y),
      radius: hundredths(weight * best.scale),
      turn: Math.round(between(random, -tilt, tilt)),
    };
  });
}
