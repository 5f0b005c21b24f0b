import { itemAt, range } from '#lib/list.ts';
import { seeded, shuffled, type Random } from '#lib/random.ts';
import { DRAWINGS } from '#art/catalogue.ts';
import { COLOURS, INKS, type Colour, type Face } from './face.ts';
import type { Kind, Level } from './levels.ts';
import { itemPairs, type OwnCards } from './own-deck.ts';

const twice = (face: Face): Face[] => [face, face];

/** No colour comes a second time until every colour has come once. */
function drawColours(count: number, random: Random): Colour[] {
  const order = shuffled(COLOURS, random);
  return range(count).map((index) => itemAt(order, index % order.length));
}

function pictures(pairs: number, random: Random): Face[] {
  const symbols = shuffled(DRAWINGS.main, random).slice(0, pairs);
  return symbols.flatMap((symbol) => twice({ type: 'picture', symbol }));
}

function patches(colours: Colour[]): Face[] {
  return colours.flatMap((colour) => twice({ type: 'patch', colour }));
}

function words(colours: Colour[], random: Random): Face[] {
  return colours.flatMap((colour): Face[] => {
    const inks = INKS.filter((ink) => ink !== colour);
    return [
      { type: 'word', colour, ink: itemAt(shuffled(inks, random), 0) },
      { type: 'patch', colour },
    ];
  });
}

/** Each pair is followed by its decoy, for as long as there is room. */
function quarters(pairs: number, random: Random): Face[] {
  const colours = shuffled(COLOURS, random);
  // Flipping the lowest bit gives the other one of each two colours.
  return range(pairs).flatMap((index) =>
    twice({
      type: 'quarters',
      falling: itemAt(colours, index),
      rising: itemAt(colours, index ^ 1),
    }),
  );
}

function mixed(pairs: number, random: Random): Face[] {
  const quartered = 2 * Math.ceil(pairs / 5);
  const colours = drawColours(pairs - quartered, random);
  const plain = Math.floor(colours.length / 2);
  return [
    ...quarters(quartered, random),
    ...patches(colours.slice(0, plain)),
    ...words(colours.slice(plain), random),
  ];
}

const DEALERS: Record<Kind, (pairs: number, random: Random) => Face[]> = {
  pictures,
  colours: (pairs, random) => patches(drawColours(pairs, random)),
  quarters,
  words: (pairs, random) => words(drawColours(pairs, random), random),
  mixed,
};

/** A round's cards, in their places. */
export function deal({ kind, pairs }: Level, seed: number, round: number, own?: OwnCards): Face[] {
  const random = seeded(seed, round);
  return shuffled(own ? itemPairs(own, pairs, random) : DEALERS[kind](pairs, random), random);
}
