/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

export const MAX_SEED = 0xffffffff;

/** Scrambles a 32-bit integer, so that neighbouring inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * A repeatable stream, in integer arithmetic so that every browser gives the same numbers.
 * Each `stream` of one seed is independent of the others.
 */
export function seeded(seed: number, stream = 0): Random {
  let state = scramble(scramble(seed) + stream);
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) / (MAX_SEED + 1);
  };
}

export function between(random: Random, low: number, high: number): number {
  return low + random() * (high - low);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  const order: T[] = [];
  while (left.length > 0) order.push(...left.splice(Math.floor(random() * left.length), 1));
  return order;
}

/** A 32-bit digest of a text (FNV-1a). Changing any one character changes it. */
export function digest(text: string): number {
  let bits = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  }
  return bits >>> 0;
}
