import type { Face } from '../rules/face.ts';
import type { Kind } from '../rules/ladder.ts';

type Pair = readonly [Face, Face];

const rocket: Face = { type: 'picture', symbol: 'rocket' };
const red: Face = { type: 'patch', colour: 'red' };
const blue: Face = { type: 'patch', colour: 'blue' };
const redInBlue: Face = { type: 'word', colour: 'red', ink: 'blue' };
const quartered: Face = { type: 'quarters', falling: 'blue', rising: 'yellow' };
const swapped: Face = { type: 'quarters', falling: 'yellow', rising: 'blue' };

/** For each kind of card, a pair that matches and the most tempting one that does not. */
export const EXAMPLES: Record<Kind, { match: Pair; miss: Pair }> = {
  pictures: { match: [rocket, rocket], miss: [rocket, { type: 'picture', symbol: 'carrot' }] },
  colours: { match: [red, red], miss: [red, blue] },
  quarters: { match: [quartered, quartered], miss: [quartered, swapped] },
  words: { match: [redInBlue, red], miss: [redInBlue, blue] },
  mixed: { match: [redInBlue, red], miss: [quartered, blue] },
};
