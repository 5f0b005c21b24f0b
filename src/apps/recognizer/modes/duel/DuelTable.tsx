import { createEffect, createMemo, createSignal, For, on, Show, type JSX } from 'solid-js';
import type { SymbolId } from '../../../../art/catalogue.ts';
import type { SymbolNames } from '../../../../art/messages/index.ts';
import { itemAt } from '../../../../lib/list.ts';
import type { Press } from '../../../../platform/input/press.ts';
import { FINISH_TUNE, matchTune, playTune, WRONG_TUNE } from '../../../../platform/sound.ts';
import { Name } from '../../../../ui/Name.tsx';
import { useStore } from '../../../../ui/store.ts';
import type { Messages } from '../../messages/index.ts';
import { allCards, deal, type Pair } from '../../rules/deal.ts';
import { cardBefore, cardsFor, scoreOf, SIDES, winnerOf, type Duel } from '../../rules/duel.ts';
import { $out, leaveDuel, pressInDuel } from './store.ts';
import { Board } from '../../board/Board.tsx';
import type { Place, Reaction } from '../../board/reaction.ts';
import { AskButton } from '../../board/screen/AskButton.tsx';
import './DuelTable.css';
import { nameOf } from './names.ts';

interface Props {
  t: Messages['duel'];
  names: SymbolNames;
  duel: Duel;
}

/** One duel, from its first pair to its last. The near side has the board's `current` place. */
export function DuelTable(props: Props): JSX.Element {
  const out = useStore($out, []);
  const [reaction, setReaction] = createSignal<Reaction>();
  const isOver = (): boolean => winnerOf(props.duel) !== undefined;
  const point = createMemo(() => props.duel.points.length - (isOver() ? 1 : 0));

  const seed = createMemo(() => props.duel.seed);
  const count = createMemo(() => cardsFor(props.duel.target));
  const dealt = createMemo(() => deal(seed(), count()));
  const cards = createMemo(() => allCards(dealt()));
  const pair = (): Pair => ({
    current: itemAt(cards(), cardBefore(0, point())),
    next: itemAt(cards(), cardBefore(1, point())),
  });

  function onPress(id: SymbolId, place: Place, { at }: Press): void {
    const isRight = id === dealt().answers[point()];
    if (!pressInDuel(place === 'current' ? 0 : 1, isRight, at)) return;
    if (isRight) setReaction({ id, kind: 'match', cards: pair() });
    else {
      setReaction({ id, kind: 'wrong', cards: { [place]: pair()[place] } });
      playTune(WRONG_TUNE);
    }
  }

  const points = createMemo(() => props.duel.points.length);
  const cheer = (now: number): void => {
    if (now > 0) playTune(isOver() ? FINISH_TUNE : matchTune(now / count()));
  };
  createEffect(on(points, cheer, { defer: true }));

  return (
    <>
      <Board
        pair={pair()}
        playable={!isOver()}
        names={props.names}
        labels={{ current: nameOf(props.t, props.duel, 0), next: nameOf(props.t, props.duel, 1) }}
        reaction={reaction()}
        onPress={onPress}
      />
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
      <AskButton kind="leave" t={props.t.leave} onYes={leaveDuel} />
    </>
  );
}
