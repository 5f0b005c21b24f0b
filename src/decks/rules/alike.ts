// Which items could be taken for each other, and so are never on the table together.
import { CONFUSABLE } from '#art/dictionary/index.ts';
import { sum, uniqueBy } from '#lib/list.ts';
import { isText, lookOf, symbolIn, type Face, type Item } from './item.ts';

/** Places in a deck's items. Any two of one group are alike. */
export type Groups = readonly (readonly number[])[];

/** The words that a drawing could be taken for. */
export type NamesOf = (symbol: string) => readonly string[];

const ARTICLE =
  /^(?:(?:the|an?|der|die|das|eine?|el|l[aeo]s?|un[ae]?|des|il|gli) +|l['’]|ال)(?=\p{L}{2})/iu;

/** `the cat` is as good a match for the cat's drawing as `cat` is. */
const keyOf = (face: Face): string => lookOf(isText(face) ? face.replace(ARTICLE, '') : face);

function placesByKey(items: readonly Item[]): Map<string, Set<number>> {
  const showing = new Map<string, Set<number>>();
  items.forEach((item, place) => {
    for (const key of item.map(keyOf)) showing.set(key, (showing.get(key) ?? new Set()).add(place));
  });
  return showing;
}

export function alikeIn(items: readonly Item[], namesOf: NamesOf = () => []): number[][] {
  const showing = placesByKey(items);
  const drawingsAndNames = items.flatMap(([face], place) => {
    const symbol = symbolIn(face);
    const names = symbol ? namesOf(symbol) : [];
    return names.map((name) => new Set(showing.get(keyOf(name))).add(place));
  });
  const confusable = CONFUSABLE.map(
    (group) => new Set(group.flatMap((symbol) => [...(showing.get(keyOf({ symbol })) ?? [])])),
  );
  const groups = [...showing.values(), ...drawingsAndNames, ...confusable]
    .filter(({ size }) => size > 1)
    .map((places) => [...places].sort((a, b) => a - b));
  return uniqueBy(groups, String);
}

/** Each drawing, with those of its names that are words of other items. */
export function namesakesIn(items: readonly Item[], namesOf: NamesOf): string[][] {
  const showing = placesByKey(items);
  return items.flatMap(([face], place) => {
    const symbol = symbolIn(face);
    if (!symbol) return [];
    const isElsewhere = (name: string): boolean =>
      [...(showing.get(keyOf(name)) ?? [])].some((other) => other !== place);
    return [...new Set(namesOf(symbol))].filter(isElsewhere).map((name) => [symbol, name]);
  });
}

export interface Listed {
  items: readonly Item[];
  alike?: Groups;
}

export const alikeOf = ({ items, alike }: Listed): Groups => alike ?? alikeIn(items);

/** The groups that each item is in, by its place. */
export function groupsByPlace(deck: Listed): Groups[] {
  const byPlace = deck.items.map((): (readonly number[])[] => []);
  for (const group of alikeOf(deck)) for (const place of group) byPlace[place]?.push(group);
  return byPlace;
}

/**
 * So many items can lie on the table together, whichever of them come first. An item rules out
 * itself and its look-alikes, so each counts as one share of the most that can go out with it.
 */
export function unlikeCount(deck: Listed): number {
  const byPlace = groupsByPlace(deck);
  const ruledOut = byPlace.map((groups) => 1 + sum(groups.map(({ length }) => length - 1)));
  const mostIn = new Map(
    [...new Set(byPlace.flat())].map((group) => [
      group,
      Math.max(...group.map((place) => ruledOut[place] ?? 1)),
    ]),
  );
  const shares = byPlace.map(
    (groups) => 1 / Math.max(1, ...groups.map((group) => mostIn.get(group) ?? 1)),
  );
  // Thirds do not add up exactly.
  return Math.ceil(sum(shares) - 1e-6);
}
