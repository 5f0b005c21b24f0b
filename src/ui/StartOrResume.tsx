import { createSignal, Show, untrack, type JSX } from 'solid-js';
import type { UnderWay } from '#platform/storage/under-way.ts';
import { Confirm, type Question } from './Confirm.tsx';
import { useMounted, useStore } from './store.ts';

interface Props<G> {
  games: UnderWay<G>;
  /** Of several waiting games, the one to resume or to end. Without it the latest is resumed, and all end. */
  pick?: (waiting: G[]) => G | undefined;
  start: string;
  resume: string;
  /** Asks whether to end this waiting game for a new one. */
  question: (game: G) => Question;
  /** The id of a text that describes starting. */
  describedBy?: string;
  /** True while what a new game needs is still on its way. */
  isLoading?: boolean;
  onStart: () => void;
}

/** A set-up's main button, and the way back into a game that waits. Starting then asks first. */
export function StartOrResume<G>(props: Props<G>): JSX.Element {
  const mounted = useMounted();
  const waiting = useStore(
    untrack(() => props.games.$waiting),
    [],
  );
  const [inTheWay, setInTheWay] = createSignal<G>();

  function candidates(): G[] {
    const all = props.games.waiting();
    return props.pick ? all.filter((game) => game === props.pick?.(all)) : all;
  }
  const isCandidate = (game: G): boolean => candidates().includes(game);

  function onClick(event: Event): void {
    event.preventDefault();
    // A second Enter can come once the game covers its set-up. A question would block it, unseen.
    if (props.games.$game.get()) return;
    const game = candidates().at(-1);
    if (game) setInTheWay(() => game);
    else props.onStart();
  }

  function replace(): void {
    void props.games.discard(isCandidate);
    props.onStart();
  }

  return (
    <div class="row">
      <Show when={waiting().length > 0}>
        <button
          class="button resume"
          type="button"
          onClick={() => props.games.resume(isCandidate, () => true)}
        >
          {props.resume}
        </button>
      </Show>
      <button
        class="button primary"
        aria-describedby={props.describedBy}
        disabled={!mounted() || props.isLoading}
        onClick={onClick}
      >
        {props.start}
      </button>
      <Show when={inTheWay()} keyed>
        {(game) => (
          <Confirm
            question={props.question(game)}
            onYes={replace}
            onClose={() => setInTheWay(undefined)}
          />
        )}
      </Show>
    </div>
  );
}
