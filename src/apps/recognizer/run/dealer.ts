import { atom } from 'nanostores';
import { yieldToBrowser } from '../../../platform/page/scheduling.ts';
import { cardAt, type Card, type Deal } from '../rules/deal.ts';

const CARDS_A_TASK = 10;

/** The cards of the run that is about to begin, which the board draws unseen. */
export const $prepared = atom<Card[] | undefined>();

/** Lays out a whole deal, a few cards at a time so that a slow phone stays responsive. */
async function layOutEach(dealt: Deal): Promise<Card[]> {
  const cards: Card[] = [];
  while (cards.push(cardAt(dealt, cards.length)) < dealt.symbols.length) {
    if (cards.length % CARDS_A_TASK === 0) await yieldToBrowser();
  }
  $prepared.set(cards);
  return cards;
}

let latest: { dealt: Deal; cards: Promise<Card[]> } | undefined;

/** A main deck's deal, laid out. Asking ahead makes the next asking for the same deal instant. */
export function prepare(dealt: Deal): Promise<Card[]> {
  if (latest?.dealt.seed !== dealt.seed || latest.dealt.symbols.length !== dealt.symbols.length) {
    latest = { dealt, cards: layOutEach(dealt) };
  }
  return latest.cards;
}
