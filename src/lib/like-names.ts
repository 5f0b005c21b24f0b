import { characters } from './name.ts';

/** A name is cut to no fewer characters than this, so a shorter likeness does no harm. */
const ALWAYS_SHOWN = 3;
/** A name of this length fits everywhere. */
const NEVER_CUT = 6;
/** So many letters may come before the first that differs, for the sake of a whole word. */
const LEAD_IN = 2;

function sharedLength(a: readonly string[], b: readonly string[]): number {
  const differs = a.findIndex((letter, at) => letter.toLowerCase() !== b[at]?.toLowerCase());
  return differs < 0 ? a.length : differs;
}

/**
 * A name in two parts: a start that it shares with another name, and the rest, which tells them
 * apart. Where there is no room, the start is cut first. An unlike name is all start.
 */
export function splitName(name: string, names: readonly string[]): [string, string] {
  const opening = name.slice(0, ALWAYS_SHOWN).toLowerCase();
  const like = names.filter((other) => other !== name && other.toLowerCase().startsWith(opening));
  if (like.length === 0 || name.length <= NEVER_CUT) return [name, ''];
  const letters = characters(name);
  const shared = Math.max(...like.map((other) => sharedLength(letters, characters(other))));
  if (shared < ALWAYS_SHOWN) return [name, ''];
  const wordStart = letters.slice(0, shared).findLastIndex((letter) => /[\s-]/.test(letter)) + 1;
  const cut = wordStart > 0 && shared - wordStart <= LEAD_IN ? wordStart : shared;
  return [letters.slice(0, cut).join(''), letters.slice(cut).join('')];
}
