import { seeded } from '#lib/random.ts';
import { layOutCard, type Card, type DealVersion } from '../rules/deal.ts';
import type { Deck } from '../rules/deck.ts';
import { latestDraw, symbolsAt, type Cards } from '../rules/table-cards.ts';

/**
 * Gives the laid-out cards of a table, by place. Each is made once and stays the same object,
 * which is how the board knows a card that has only moved.
 */
export function layoutsFor(deck: Deck, dealVersion: DealVersion): (cards: Cards) => Card[] {
  const made = new Map<string, Card>();
  return (cards) =>
    cards.lying.map((lying, place) => {
      const symbols = symbolsAt(cards, place);
      // An easier card is a new one at every turn.
      const draw = cards.easier?.[place] ? latestDraw(cards) : lying.draw;
      // Every seat compares its card with the last place's, which therefore shows the other face.
      const face = deck.hasTwoFaces && place === cards.lying.length - 1 ? 1 : 0;
      const key = `${draw} ${symbols.join()} ${face}`;
      const card =
        made.get(key) ??
        layOutCard({ deck, dealVersion }, symbols, seeded(cards.seed, draw + 1), face);
      made.set(key, card);
      return card;
    });
}
