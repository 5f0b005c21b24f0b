import { itemAt } from '#lib/list.ts';
import { seeded } from '#lib/random.ts';
import { deckOf } from '../rules/any-deck.ts';
import { layOutCard, type Card, type Pair } from '../rules/deal.ts';
import type { Course, Round } from '../rules/practice/round.ts';

/** Gives the pair on show. The last pair stays on show at the end. */
type PairOf = (course: Course) => Pair;

/** Lays each card of a round out once. */
export function pairsOf({ deck, seed, dealVersion }: Round): PairOf {
  const order = { deck: deckOf(deck), dealVersion };
  const made = new Map<string, Card>();
  function cardAt({ cards }: Course, index: number): Card {
    const { symbols } = itemAt(cards, index);
    const key = `${index} ${symbols.join()}`;
    const card = made.get(key) ?? layOutCard(order, symbols, seeded(seed, index + 1), index % 2);
    made.set(key, card);
    return card;
  }
  return (course) => {
    const index = Math.min(course.matches, course.cards.length - 2);
    return { current: cardAt(course, index), next: cardAt(course, index + 1) };
  };
}
