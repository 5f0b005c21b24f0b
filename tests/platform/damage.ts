import * as fc from 'fast-check';

/** The path to every row and field within a value. */
export function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

/** A copy with junk at one path. `undefined` leaves a field out. */
export function damaged(value, path, junk) {
  const copy = structuredClone(value);
  path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = junk;
  return copy;
}

export const junk = fc.oneof(
  fc.constantFrom(undefined, null, 'soon', '', '10', -1, 0, 1.5, 2 ** 53, 1e308, true, [], {}, [
    null,
  ]),
  fc.jsonValue(),
);
