import { batch, createSignal, Show, type JSX } from 'solid-js';
import type { SymbolId } from '../../../art/catalogue.ts';
import type { SymbolNames } from '../../../art/messages/index.ts';
import { type Tap } from '../../../lib/double-tap.ts';
import { afterPaint } from '../../../platform/page/scheduling.ts';
import { matchTune, playTune, WRONG_TUNE } from '../../../platform/sound.ts';
import type { Messages } from '../messages/index.ts';
import type { Pair } from '../rules/deal.ts';
import { isEcho } from '../rules/guard.ts';
import { Board } from './Board.tsx';
import type { Place, Reaction } from './reaction.ts';
import './SoloBoard.css';

interface Props {
  t: Messages['board'];
  names: SymbolNames;
  pair: Pair;
  /** Absent once there is nothing left to find. */
  answer?: SymbolId;
  /** The share of the matches that this one completes. */
  progress: number;
  hint?: SymbolId;
  /** Drawn, but not yet shown. */
  unseen?: boolean;
  onPick: (symbol: SymbolId) => void;
}

const WARNING_MS = 1400;

/** The board for one player: their card, the pile, and an answer to every press. */
export function SoloBoard(props: Props): JSX.Element {
  const [reaction, setReaction] = createSignal<Reaction>();
  let lastMatch: Tap | undefined;
  let fading: ReturnType<typeof setTimeout> | undefined;

  function onPress(id: SymbolId, place: Place, press: Tap): void {
    const { pair, progress } = props;
    const isRight = id === props.answer;
    if (isEcho(press, lastMatch)) return;
    batch(() => {
      setReaction(isRight ? undefined : { id, kind: 'wrong', cards: { [place]: pair[place] } });
      props.onPick(id);
    });
    if (isRight) {
      lastMatch = press;
      // The next pair comes first: drawing the flash with it would hold it up.
      afterPaint(() => setReaction((newer) => newer ?? { id, kind: 'match', cards: pair }));
    }
    clearTimeout(fading);
    fading = setTimeout(() => setReaction(undefined), WARNING_MS);
    if (!isRight || progress < 1) playTune(isRight ? matchTune(progress) : WRONG_TUNE);
  }

  return (
    <Board
      pair={props.pair}
      playable={props.answer !== undefined}
      unseen={props.unseen}
      names={props.names}
      labels={props.t}
      reaction={reaction()}
      hint={props.hint}
      classList={{ unseen: props.unseen, piled: props.progress < 1 }}
      onPress={onPress}
    >
      <span class="tag yours" aria-hidden="true">
        {props.t.current}
      </span>
      <span class="tag" aria-hidden="true">
        {props.t.next}
      </span>
      <div class="warning" role="status">
        {/* Keyed, so that a second wrong pick is announced too. */}
        <Show when={reaction()?.kind === 'wrong' && reaction()} keyed>
          <span>{props.t.wrong}</span>
        </Show>
      </div>
    </Board>
  );
}
