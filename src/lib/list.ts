/** The item at an index that the caller knows to exist. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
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

/** The first item of each identity, in order. */
export function uniqueBy<T>(items: readonly T[], identify: Identify<T>): T[] {
  const firsts = new Map<string | number, T>();
  for (const item of items) {
    if (!firsts.has(identify(item))) firsts.set(identify(item), item);
  }
  return [...firsts.values()];
}

/** All of `mine`, then those of `theirs` whose identity has not been seen. */
export function union<T>(mine: readonly T[], theirs: readonly T[], identify: Identify<T>): T[] {
  const known = new Set(mine.map(identify));
  return [...mine, ...uniqueBy(theirs, identify).filter((item) => !known.has(identify(item)))];
}
