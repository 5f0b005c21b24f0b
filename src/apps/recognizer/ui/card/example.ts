import { itemAt } from '../../../../lib/list.ts';
import { deal, pairAt } from '../../rules/deal.ts';

// A seed whose first pair is colourful, with a large ladybird on both cards.
const dealt = deal(46, 2);

export const EXAMPLE = {
  pair: pairAt(dealt, 0),
  answer: itemAt(dealt.answers, 0),
  symbols: dealt.symbols.flat(),
};
