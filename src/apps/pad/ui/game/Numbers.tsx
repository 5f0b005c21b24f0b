import { For, type JSX } from 'solid-js';
import { fill } from '#i18n/format.ts';
import { t } from '#i18n/texts.ts';
import { range } from '#lib/list.ts';
import './Numbers.css';

/** As many as a phone has room for side by side. */
const MOST_IN_A_ROW = 8;

/** As long as a double tap may take. */
const DOUBLE_PRESS_MS = 300;

interface Props {
  cards: number;
  /** The guess that is written down, if one is. */
  chosen?: number;
  barred?: number;
  onGuess: (guess: number) => void;
}

/** Every guess from none to all the tricks, each one tap away. */
export function Numbers(props: Props): JSX.Element {
  const count = (): number => props.cards + 1;
  const columns = (): number => Math.ceil(count() / Math.ceil(count() / MOST_IN_A_ROW));

  // The key keeps the focus, so a second Enter would make the next player's guess too.
  let last: KeyboardEvent | undefined;
  function onKeyDown(event: KeyboardEvent): void {
    const isSecond = last?.key === 'Enter' && event.timeStamp - last.timeStamp < DOUBLE_PRESS_MS;
    if (event.key === 'Enter' && isSecond && event.target === last?.target) event.preventDefault();
    else last = event;
  }

  return (
    <div class="pad-numbers" translate="no" style={{ '--columns': columns() }}>
      <For each={range(count())}>
        {(n) => (
          <button
            class="button"
            classList={{ chosen: n === props.chosen }}
            type="button"
            data-guess={n}
            aria-label={fill(t.pad.game.guessKey, { n })}
            aria-disabled={n === props.barred}
            onKeyDown={onKeyDown}
            onClick={() => props.onGuess(n)}
          >
            {n}
          </button>
        )}
      </For>
    </div>
  );
}
