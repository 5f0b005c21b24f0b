// One game as this device plays or watches it.
import {
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  untrack,
  type Accessor,
} from 'solid-js';
import { itemAt } from '../../../../../lib/list.ts';
import { afterPaint } from '../../../../../platform/page/scheduling.ts';
import { cardAt, DEAL_VERSION, type Card, type Pair } from '../../../rules/deal.ts';
import { sharedSymbol } from '../../../rules/deck.ts';
import { deckOf } from '../../../rules/own/deck.ts';
import type { Press, Verdict } from '../../../rules/press.ts';
import { ownLane } from '../../../rules/room/picture.ts';
import type { GameView, Point, Setup } from '../../../rules/room/protocol.ts';
import { raceDeal } from '../../../rules/room/race.ts';
import type { DrawnCard } from '../../../rules/table-cards.ts';
import { layoutsFor } from '../../../table/layouts.ts';
import { startAttempt, type Attempt, type AttemptState } from '../attempt.ts';
import type { RoomProps } from '../props.ts';

export interface LiveGame {
  state: Accessor<AttemptState>;
  /** The cards on show. */
  pair: Accessor<Pair>;
  /** The point just given, while it is being shown. */
  point: Accessor<Point | undefined>;
  /** The symbol to ring: that of the point, or of this player's claim. */
  ringed: Accessor<string | undefined>;
  /** Before the game's first cards. */
  isCounting: Accessor<boolean>;
  /** Whether this player has nothing more to find for now. */
  isDone: Accessor<boolean>;
  elapsedMs(): number;
  press(press: Press): Verdict | undefined;
}

/** What the two games do differently. */
interface Cards {
  answers(game: GameView): string[];
  pair(game: GameView, state: AttemptState): Pair;
}

const asPair = (cards: Card[]): Pair => ({ current: itemAt(cards, 0), next: itemAt(cards, 1) });

function firstToFind({ deck: recipe }: Setup, seed: number): Cards {
  const deck = deckOf(recipe);
  const layOut = layoutsFor(deck, DEAL_VERSION);
  const symbolsOf = (pair: DrawnCard[], place: number): readonly string[] =>
    itemAt(deck.cards, itemAt(pair, place).index);
  return {
    answers: ({ table }) =>
      table ? [sharedSymbol(symbolsOf(table.pair, 0), symbolsOf(table.pair, 1))] : [],
    pair({ table }, { isShown }) {
      const coming = layOut({ lying: table?.pair ?? [], seed });
      return asPair(isShown || !table?.point ? coming : layOut({ lying: table.point.pair, seed }));
    },
  };
}

function race(setup: Setup, seed: number): Cards {
  const dealt = raceDeal(setup, seed);
  const made: Card[] = [];
  const card = (index: number): Card => (made[index] ??= cardAt(dealt, index));
  return {
    answers: () => dealt.answers,
    pair(_, { found }) {
      const index = Math.min(found, dealt.cardCount - 2);
      // The card after these is laid out while the player searches.
      if (index + 2 < dealt.cardCount) afterPaint(() => card(index + 2));
      return asPair([card(index), card(index + 1)]);
    },
  };
}

export function useGame(props: RoomProps, opening: GameView): LiveGame {
  const { setup } = untrack(() => props.room);
  const isRace = setup.kind === 'race';
  const cards = (isRace ? race : firstToFind)(setup, opening.seed);
  // The room moves on a moment before this game's screen goes.
  const game = createMemo(
    (last: GameView) =>
      props.room.view.game?.number === last.number ? props.room.view.game : last,
    opening,
  );
  const step = createMemo(() => game().table?.step ?? 0);
  const confirmed = (): number => (isRace ? (ownLane(props.room)?.score ?? 0) : 0);

  const current = createMemo(
    on(
      step,
      (
        now,
      ): { step: number; answers: string[]; attempt: Attempt; state: Accessor<AttemptState> } => {
        const answers = cards.answers(game());
        const attempt = startAttempt(answers, confirmed(), props.room.turnsAt);
        const [state, setState] = createSignal(attempt.$state.get());
        onCleanup(attempt.$state.listen((next) => setState(next)));
        onCleanup(attempt.stop);
        return { step: now, answers, attempt, state };
      },
    ),
  );
  const state = (): AttemptState => current().state();
  const point = createMemo(() => (!state().isShown && game().table?.point) || undefined);
  const isDone = createMemo(() => state().found === current().answers.length);

  /** Tells the room of every find that it has not confirmed. Hearing one twice does it no harm. */
  function report(): void {
    const [{ found, ms }, from, { answers, step }] = [state(), confirmed(), current()];
    if (ms === undefined || found <= from) return;
    const move = { game: opening.number, ms };
    props.store.send(
      isRace
        ? { type: 'found', ...move, from, symbols: answers.slice(from, found) }
        : { type: 'press', ...move, step, symbol: itemAt(answers, 0) },
    );
  }
  const isLost = createMemo(() => props.room.isLost);
  createEffect(on(isLost, (lost) => lost || report()));

  const isSamePair = (a: Pair, b: Pair): boolean => a.current === b.current && a.next === b.next;
  const table = createMemo(() => game().table);
  const pair = createMemo(
    on([table, state], () => cards.pair(game(), state())),
    undefined,
    { equals: isSamePair },
  );
  const isCounting = createMemo(() => !state().isShown && !point());
  return {
    state,
    point,
    isDone,
    pair,
    ringed: () => point()?.symbol ?? (isDone() && !isRace ? current().answers[0] : undefined),
    isCounting,
    elapsedMs: () => current().attempt.elapsedMs(),
    press(press) {
      const verdict = current().attempt.press(press);
      if (verdict === 'match') report();
      return verdict;
    },
  };
}
