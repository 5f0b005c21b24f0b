import { createMemo, onCleanup, onMount, type JSX } from 'solid-js';
import type { SymbolId } from '../../../art/catalogue.ts';
import { layOutAhead } from '../../../platform/page/lifecycle.ts';
import { listenForPresses, type Press } from '../../../platform/input/press.ts';
import type { Card } from '../rules/deal.ts';
import './Board.css';
import type { Place } from './reaction.ts';
import { Seat, type SeatProps } from './Seat.tsx';

interface Props extends SeatProps {
  onPress: (id: SymbolId, place: Place, press: Press) => void;
  classList?: Record<string, boolean | undefined>;
  /** What lies in the corners that the two circles leave. */
  children?: JSX.Element;
}

/** Two cards, as large as their room allows. Every mode plays on it. */
export function Board(props: Props): JSX.Element {
  // When the next card becomes the player's, the seats trade places: only one is drawn anew.
  let lastNext: Card | undefined;
  const swapped = createMemo((was: boolean) => {
    const { current, next } = props.pair;
    const hasAdvanced = current === lastNext;
    lastNext = next;
    return was !== hasAdvanced;
  }, false);

  function onPress(press: Press): void {
    const place = press.target.closest('.next') ? 'next' : 'current';
    const placed = props.pair[place].find(({ id }) => id === press.target.dataset.symbol);
    if (placed) props.onPress(placed.id, place, press);
  }

  onMount(layOutAhead);

  const listen = (board: HTMLElement): void =>
    onMount(() => onCleanup(listenForPresses(board, '[data-symbol]', onPress)));

  return (
    <div class="board" classList={props.classList} ref={listen} data-rapid>
      <div class="seats">
        <Seat {...props} place={swapped() ? 'next' : 'current'} />
        <Seat {...props} place={swapped() ? 'current' : 'next'} />
        {props.children}
      </div>
    </div>
  );
}
