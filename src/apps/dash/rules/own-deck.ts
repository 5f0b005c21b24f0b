// Which items of a topic or an own deck can lie on one board.
import { groupsByPlace, unlikeCount } from '#decks/rules/alike.ts';
import { isText, type Face as ItemFace, type Item } from '#decks/rules/item.ts';
import { pickedFrom } from '#decks/rules/part.ts';
import type { OwnDeck } from '#decks/rules/recipe.ts';
import { isEmoji, typeset } from '#decks/rules/words.ts';
import { itemAt, range } from '#lib/list.ts';
import { shuffled, type Random } from '#lib/random.ts';
import type { Face } from './face.ts';
import { FEWEST_PAIRS, MOST_PAIRS } from './levels.ts';
import { cardSize, type Size } from './shape.ts';

/** A game's own copy of its deck, and the screen that it was started on. */
export interface OwnCards {
  deck: OwnDeck;
  screen: Size;
}

const LEGIBLE_PX = 12;
/** The share of a card that words may take, as in `Card.css`. */
const WORDS_SHARE = 0.84;

const isWords = (face: ItemFace | undefined): face is string => isText(face) && !isEmoji(face);

/** In ems. A card here is narrower than a round one, so a shorter phrase takes two lines. */
const WRAP_FROM = 4;

/** Words in lines, and their size in ems. */
export function setWords(words: string): Size & { lines: string[] } {
  const { lines, width, fontSize, lineHeight } = typeset(words);
  const whole = { lines, width: width / fontSize, height: lines.length * lineHeight };
  // Only between letters, so that a sum stays on one line.
  const halves = /^(.*\p{L}) (\p{L}.*)$/u.exec(words)?.slice(1).map(typeset);
  if (!halves || lines.length > 1 || whole.width < WRAP_FROM) return whole;
  return {
    lines: halves.flatMap((half) => half.lines),
    width: Math.max(...halves.map((half) => half.width / half.fontSize)),
    height: 2 * lineHeight,
  };
}

/** The deck's places that can be read on a board of so many pairs. */
function legibleIn({ deck, screen }: OwnCards): (pairs: number) => number[] {
  const sizes = deck.items.map((item) => item.filter(isWords).map(setWords));
  return (pairs) => {
    const card = cardSize(2 * pairs, screen);
    const fits = ({ width, height }: Size): boolean =>
      Math.min(card.width / width, card.height / height) * WORDS_SHARE >= LEGIBLE_PX;
    // The smallest board takes every item, and breaks a word that is too long for it.
    return [...sizes.keys()].filter(
      (place) => pairs <= FEWEST_PAIRS || itemAt(sizes, place).every(fits),
    );
  };
}

/** The size at which boards stop growing: the next has too few items that are unlike and legible. */
export function mostPairs(own: OwnCards): number {
  const legible = legibleIn(own);
  const isTooMany = (pairs: number): boolean =>
    unlikeCount(pickedFrom(own.deck, legible(pairs))) < pairs;
  return (
    range(MOST_PAIRS).find((pairs) => pairs >= FEWEST_PAIRS && isTooMany(pairs + 1)) ?? MOST_PAIRS
  );
}

/** Where an item has two faces, a pair is one of each. */
export function pairOf(item: Item, place: number): Face[] {
  return [0, item.length - 1].map((side) => {
    const face = item[side];
    return { type: 'item', place, side, words: isWords(face) ? face : undefined };
  });
}

/** So many pairs, at most `mostPairs`, of which no two could be taken for each other. */
export function itemPairs(own: OwnCards, pairs: number, random: Random): Face[] {
  const groups = groupsByPlace(own.deck);
  const chosen: number[] = [];
  for (const place of shuffled(legibleIn(own)(pairs), random)) {
    const lookAlikes = itemAt(groups, place).flat();
    if (!lookAlikes.some((other) => chosen.includes(other))) chosen.push(place);
  }
  return chosen.slice(0, pairs).flatMap((place) => pairOf(itemAt(own.deck.items, place), place));
}
