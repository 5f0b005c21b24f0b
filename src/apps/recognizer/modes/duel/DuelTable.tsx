import { createEffect, createMemo, For, on, Show, type JSX } from 'solid-js';
import type { SymbolNames } from '../../../../art/messages/index.ts';
import { itemAt } from '../../../../lib/list.ts';
import { FINISH_TUNE, matchTune, playTune, WRONG_TUNE } from '../../../../platform/sound.ts';
import { Name } from '../../../../ui/Name.tsx';
import { useStore } from '../../../../ui/store.ts';
import type { DuelMessages } from './messages/index.ts';
import { allCards } from '../../rules/deal.ts';
import type { Press, Verdict } from '../../rules/press.ts';
import { cardBefore, dealFor, scoreOf, SIDES, winnerOf, type Duel } from '../../rules/duel.ts';
import { duelStore } from './store.ts';
import { Board } from '../../board/Board.tsx';
import type { Seat } from '../../board/Seat.tsx';
import { AskButton } from '../../board/screen/AskButton.tsx';
import { symbolFaces } from '../../decks/faces.tsx';
import './DuelTable.css';
import { nameOf } from './names.ts';

interface Props {
  t: DuelMessages;
  names: SymbolNames;
  duel: Duel;
}

const SEAT_NAMES = ['current', 'next'] as const;

/** One duel, from its first pair to its last. Each side has the seat of its number. */
export function DuelTable(props: Props): JSX.Element {
  const out = useStore(duelStore.$out, []);
  const isOver = (): boolean => winnerOf(props.duel) !== undefined;
  const point = createMemo(() => props.duel.points.length - (isOver() ? 1 : 0));

  const faces = createMemo(() => symbolFaces(props.names));
  const seed = createMemo(() => props.duel.seed);
  const cards = createMemo(on(seed, () => allCards(dealFor(props.duel))));
  const seats = (): Seat[] =>
    SIDES.map((side) => ({
      name: SEAT_NAMES[side],
      label: nameOf(props.t, props.duel, side),
      card: itemAt(cards(), cardBefore(side, point())),
    }));

  function onPress(press: Press): Verdict | undefined {
    const verdict = duelStore.press(press);
    if (verdict === 'wrong') playTune(WRONG_TUNE);
    return verdict;
  }

  const points = createMemo(() => props.duel.points.length);
  const cheer = (now: number): void => {
    if (now > 0) playTune(isOver() ? FINISH_TUNE : matchTune(now / cards().length));
  };
  createEffect(on(points, cheer, { defer: true }));

  return (
    <>
      <Board seats={seats()} playable={!isOver()} faces={faces()} onPress={onPress} />
      <For each={SIDES}>
        {(side) => (
          <p class={`side side-${side}`} classList={{ out: out().includes(side) }} role="status">
            <Show
              when={out().includes(side)}
              fallback={<Name name={nameOf(props.t, props.duel, side)} />}
            >
              <span class="name">{props.t.out}</span>
            </Show>
            <span>
              <b data-score={side}>{scoreOf(props.duel, side)}</b> / {props.duel.target}
            </span>
          </p>
        )}
      </For>
      <AskButton kind="leave" t={props.t.leave} onYes={() => void duelStore.games.close()} />
    </>
  );
}
