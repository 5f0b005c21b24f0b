/** The item at an index that the caller knows to exist. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** 0, 1, 2 and so on. `Array.from` would take several times as long. */
export function range(length: number): number[] {
  return Array<number>(length > 0 ? Math.floor(length) : 0)
    .fill(0)
    .map((_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1));
}

/** The first of the items that measure least. */
export function least<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = measure(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

type Identify<T> = (item: T) => string | number;

/** The first item of each identity, in order, less those of an identity that is `known`. */
export function uniqueBy<T>(
  items: readonly T[],
  identify: Identify<T>,
  known: readonly T[] = [],
): T[] {
  const seen = new Set(known.map(identify));
  return items.filter((item) => seen.size < seen.add(identify(item)).size);
}

/** All of `mine`, then those of `theirs` whose identity has not been seen. */
export function union<T>(mine: readonly T[], theirs: readonly T[], identify: Identify<T>): T[] {
  return [...mine, ...uniqueBy(theirs, identify, mine)];
}
