import { createMemo, Index, Show, type JSX } from 'solid-js';
import type { Faces } from '#decks/faces.tsx';
import { formatSeconds } from '#i18n/format.ts';
import { itemAt } from '#lib/list.ts';
import { Icon } from '#ui/Icon.tsx';
import { usualLimit } from '#recognizer/rules/stats.ts';
import './MatchBars.css';

interface Props {
  faces: Faces;
  answers: readonly string[];
  splits: readonly number[];
  /** The same matches, as someone else played them. */
  rival?: readonly number[];
  opened: number;
  isMissed: (match: number) => boolean;
  labelOf: (match: number) => string;
  onOpen: (match: number) => void;
}

const A_ROW = 10;

/** Each match as a bar over its symbol, ten to a row. */
export function MatchBars(props: Props): JSX.Element {
  const top = createMemo(() => {
    const all = [...props.splits, ...(props.rival ?? [])];
    return Math.min(Math.max(...all), usualLimit(all)) || 1;
  });
  const seconds = (ms: number): string => formatSeconds(ms, ms < 10_000 ? 1 : 0);

  /** A word's box can be wider than a drawing's circle. */
  function viewBoxOf(id: string): string {
    const { width = 2, height = 2 } = props.faces.outlineOf({ id }).box ?? {};
    const half = 25 * Math.max(2, width, height);
    return `${-half} ${-half} ${2 * half} ${2 * half}`;
  }

  function Bar(bar: { ms: number; isRival?: boolean }): JSX.Element {
    return (
      <i
        classList={{ rival: bar.isRival, beyond: bar.ms > top() }}
        style={{ '--share': Math.min(1, bar.ms / top()) }}
      />
    );
  }

  return (
    <div
      class="match-bars on-discs unmirrored"
      classList={{ 'one-row': props.splits.length < A_ROW }}
      translate="no"
      data-rapid
    >
      <Index each={props.answers}>
        {(id, match) => (
          <button
            type="button"
            aria-label={props.labelOf(match)}
            aria-pressed={match === props.opened}
            onClick={() => props.onOpen(match)}
          >
            <span class="bars" aria-hidden="true">
              <span data-seconds={seconds(itemAt(props.splits, match))}>
                <Bar ms={itemAt(props.splits, match)} />
              </span>
              <Show when={props.rival}>
                {(rival) => <Bar ms={itemAt(rival(), match)} isRival />}
              </Show>
            </span>
            <svg class="drawing" viewBox={viewBoxOf(id())} aria-hidden="true">
              <props.faces.Face shown={{ id: id() }} />
            </svg>
            <Show when={props.isMissed(match)}>
              <Icon name="close" />
            </Show>
          </button>
        )}
      </Index>
    </div>
  );
}
