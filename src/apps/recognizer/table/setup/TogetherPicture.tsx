import type { JSX } from 'solid-js';
import { range } from '#lib/list.ts';
import { CardFace } from '#recognizer/cards/CardFace.tsx';
import { cardAt, deal, DEAL_VERSION } from '#recognizer/rules/deal.ts';
import { DECKS } from '#recognizer/rules/deck.ts';
import { TablePicture } from './TablePicture.tsx';

const DEAL = deal({ deck: DECKS[4], dealVersion: DEAL_VERSION, seed: 3, cardCount: 7 });

/** A table for four or a big screen, without script. The page needs the drawings. */
export function TogetherPicture(props: { layout: 'round' | 'wall' }): JSX.Element {
  return (
    <TablePicture
      layout={props.layout}
      players={range(4).map((look) => ({ name: '', look }))}
      card={(index) => <CardFace card={cardAt(DEAL, index)} />}
    />
  );
}
