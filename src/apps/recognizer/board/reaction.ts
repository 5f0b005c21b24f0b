import type { SymbolId } from '../../../art/catalogue.ts';
import { isMotionReduced } from '../../../platform/preferences.ts';
import type { Pair } from '../rules/deal.ts';

export type Place = keyof Pair;

/** What the board shows in answer to a press. It holds the cards as they lay when pressed. */
export interface Reaction {
  kind: 'match' | 'wrong';
  id: SymbolId;
  cards: Partial<Pair>;
}

type Target = Element | null | undefined;

function move(element: Target, frames: PropertyIndexedKeyframes, ms: number): void {
  if (!isMotionReduced()) element?.animate(frames, { duration: ms, easing: 'ease-out' });
}

/** Only the picture moves: a card's tap targets are in place from the first frame. */
export function slideIn(face: Target): void {
  move(face, { translate: ['var(--from-pile)', '0 0'] }, 100);
}

export function popIn(face: Target): void {
  move(face, { scale: [0.95, 1] }, 100);
}

export function wobble(drawing: Target): void {
  move(drawing, { rotate: ['0deg', '-16deg', '14deg', '-9deg', '5deg', '0deg'] }, 380);
}
