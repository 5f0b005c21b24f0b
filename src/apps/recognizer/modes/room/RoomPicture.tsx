import { For, type JSX } from 'solid-js';
import { range } from '#lib/list.ts';
import { CardFace } from '#recognizer/cards/CardFace.tsx';
import { allCards, deal, DEAL_VERSION } from '#recognizer/rules/deal.ts';
import { DECKS } from '#recognizer/rules/deck.ts';
import { colourOf, Mascot } from '#ui/Mascot.tsx';
import './RoomPicture.css';

const DEAL = deal({ deck: DECKS[4], dealVersion: DEAL_VERSION, seed: 3, cardCount: 2 });
const PAIR = allCards(DEAL);
const LOOKS = range(3);

/** Three phones with the same pair. It needs no script. */
export function RoomPicture(): JSX.Element {
  return (
    <div class="room-picture unmirrored" aria-hidden="true">
      <For each={LOOKS}>
        {(look) => (
          <div class={colourOf(look)}>
            <For each={PAIR}>{(card) => <CardFace card={card} />}</For>
            <Mascot look={look} />
          </div>
        )}
      </For>
    </div>
  );
}
