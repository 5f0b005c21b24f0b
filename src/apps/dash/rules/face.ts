import type { SymbolId } from '#art/catalogue.ts';
import { idAt } from '#decks/rules/faces.ts';

export const COLOURS = [
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
  'pink',
  'brown',
  'grey',
  'black',
] as const;
export type Colour = (typeof COLOURS)[number];

/** The colours that words are printed in: those that are both vivid and easy to read on white. */
export const INKS: readonly Colour[] = ['red', 'green', 'blue', 'purple'];

export type Face =
  | { type: 'picture'; symbol: SymbolId }
  /** A side of an item of the game's deck, with its `words` unless it is a picture. */
  | { type: 'item'; place: number; side: number; words?: string }
  | { type: 'patch'; colour: Colour }
  | { type: 'word'; colour: Colour; ink: Colour }
  /** `falling` fills the diagonal from the top left, `rising` the other. */
  | { type: 'quarters'; falling: Colour; rising: Colour };

/**
 * Two cards match when they mean the same. Every meaning is dealt an even number of times, so no
 * order of play can strand a card, and two cards that look alike are never refused.
 */
export function meaningOf(face: Face): string {
  if (face.type === 'picture') return face.symbol;
  if (face.type === 'item') return idAt(face.place);
  return face.type === 'quarters' ? `${face.falling}-${face.rising}` : face.colour;
}
