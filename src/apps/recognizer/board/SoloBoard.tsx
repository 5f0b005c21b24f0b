import { createEffect, createMemo, createSignal, onCleanup, Show, type JSX } from 'solid-js';
import { t } from '#i18n/texts.ts';
import { matchTune, playTune, WRONG_TUNE } from '#platform/sound.ts';
import { Name } from '#ui/Name.tsx';
import type { Faces } from '#decks/faces.tsx';
import type { Card, Pair } from '../rules/deal.ts';
import type { Press, Verdict } from '../rules/press.ts';
import { Board } from './Board.tsx';
import './SoloBoard.css';

interface Props {
  faces: Faces;
  /** Who is playing. */
  player?: string;
  pair: Pair;
  /** The card that will probably come after them, to be drawn ahead. */
  expected?: Card;
  playable: boolean;
  /** The share of the matches that this one completes. */
  progress: number;
  hint?: string;
  /** Drawn, but not yet shown. */
  unseen?: boolean;
  onPress: (press: Press) => Verdict | undefined;
}

const SEATS = ['current', 'next'] as const;
const WARNING_MS = 1400;

/** The board for one player: their card, the pile, and an answer to every press. */
export function SoloBoard(props: Props): JSX.Element {
  const seats = createMemo(() =>
    SEATS.map((name) => ({ name, label: t.board[name], card: props.pair[name] })),
  );
  const [wrongPress, setWrongPress] = createSignal<Press>();

  createEffect(() => {
    if (!wrongPress()) return;
    const fading = setTimeout(() => setWrongPress(undefined), WARNING_MS);
    onCleanup(() => clearTimeout(fading));
  });

  function onPress(press: Press): Verdict | undefined {
    const { progress } = props;
    const verdict = props.onPress(press);
    if (!verdict) return undefined;
    setWrongPress(verdict === 'wrong' ? press : undefined);
    if (verdict === 'wrong') playTune(WRONG_TUNE);
    // The last match has the mode's own tune.
    else if (progress < 1) playTune(matchTune(progress));
    return verdict;
  }

  return (
    <Board
      seats={seats()}
      expected={props.expected}
      playable={props.playable}
      unseen={props.unseen}
      faces={props.faces}
      hint={props.hint}
      classList={{ piled: props.progress < 1 }}
      onPress={onPress}
    >
      <span class="seat-label yours" aria-hidden="true">
        {t.board.current}
      </span>
      <span class="seat-label" aria-hidden="true">
        {t.board.next}
      </span>
      <Show when={props.player}>
        {(name) => (
          <p class="player-label">
            <Name name={name()} />
          </p>
        )}
      </Show>
      <div class="warning" role="status">
        {/* Keyed, so that a second wrong pick is announced too. */}
        <Show when={wrongPress()} keyed>
          <span>{t.board.wrong}</span>
        </Show>
      </div>
    </Board>
  );
}
